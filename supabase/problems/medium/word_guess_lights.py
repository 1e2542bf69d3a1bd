"""Word Guess Lights

A word game marks each letter of a `guess` against the equally long `secret`. A letter in the
right place is `G`, and uses up that letter of the secret. Then, from left to right, each other
letter is `Y` if the secret has an unused copy of it, which it uses up, and otherwise `-`.
Return the marks as a string.
"""

from collections import Counter

TOPICS = ["strings", "counting"]

IDEA = (
    "First count the secret's letters at the places where the guess differs, as only those can give a `Y`. "
    "Then go through the guess, spending one from the count for each `Y`. The two passes take O(n) time."
)

HINTS = [
    "Set aside all of the exact matches before giving any `Y`.",
    "Count the secret's unmatched letters, and take one off the count for every `Y`.",
]

PUBLIC = [
    ("plant", "leapt", "Y-GYG"),
    ("cider", "speed", "---GY"),
]

HIDDEN = [
    ("a", "a", "G"),
    ("a", "b", "-"),
    ("stone", "notes", "YYYYY"),
    ("those", "geese", "---GG"),
    ("llama", "allow", "YGY--"),
    ("abbey", "kebab", "-YGYY"),
    ("apple", "puppy", "Y-G--"),
    ("banana", "ananab", "YYYYYY"),
    ("moon", "oooo", "-GG-"),
]


def word_guess_lights(secret: str, guess: str) -> str:
    pairs = list(zip(secret, guess, strict=True))
    unused = Counter(real for real, tried in pairs if real != tried)
    marks = ""
    for real, tried in pairs:
        if real == tried:
            marks += "G"
        elif unused[tried] > 0:
            unused[tried] -= 1
            marks += "Y"
        else:
            marks += "-"
    return marks


def wrong(secret: str, guess: str) -> str:
    # Lets an exactly matched letter give a Y as well.
    pairs = list(zip(secret, guess, strict=True))
    unused = Counter(secret)
    marks = ""
    for real, tried in pairs:
        if real == tried:
            marks += "G"
        elif unused[tried] > 0:
            unused[tried] -= 1
            marks += "Y"
        else:
            marks += "-"
    return marks
