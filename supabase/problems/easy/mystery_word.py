"""Mystery Word

In a guessing game, `word` is the secret and `guesses` holds the letters tried so far. Return
the word with `_` in place of every letter that has not been guessed. Both strings hold only
lowercase letters, and `guesses` may be empty.
"""

TOPICS = ["strings"]
FIRST_STEP = True
IDEA = (
    "Build the answer one letter at a time, starting from an empty string. `letter in guesses` decides whether to "
    "add the letter itself or a blank. The loop runs once for each letter of the word."
)

HINTS = [
    "Loop over the word, not over the guesses.",
    "Add the letter to your answer if it is `in guesses`, and add `_` if it is not.",
]

PUBLIC = [
    ("planet", "tap", "p_a__t"),
    ("frog", "xo", "__o_"),
]

HIDDEN = [
    ("cat", "", "___"),
    ("banana", "a", "_a_a_a"),
    ("moon", "nom", "moon"),
    ("a", "a", "a"),
    ("a", "b", "_"),
    ("letter", "tte", "_ette_"),
    ("puzzle", "zq", "__zz__"),
    ("sky", "aeiou", "___"),
]


def mystery_word(word: str, guesses: str) -> str:
    shown = ""
    for letter in word:
        if letter in guesses:
            shown += letter
        else:
            shown += "_"
    return shown


def wrong(word: str, guesses: str) -> str:
    # Shows a guessed letter only the first time it appears.
    shown = ""
    for letter in word:
        if letter in guesses and letter not in shown:
            shown += letter
        else:
            shown += "_"
    return shown
