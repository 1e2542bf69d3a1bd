"""Word Train

In a word game, each word after the first must start with the last letter of the word before it.
Return the first of the `words` that breaks this rule, or `None` if none does. Every word has
one or more lowercase letters. The list may be empty.
"""

TOPICS = ["lists", "strings", "searching"]
FIRST_STEP = True
IDEA = (
    "Start at the second word and compare its first letter with the last letter of the word before. Return as "
    "soon as they differ, and return `None` only after the whole loop has finished. Each word is checked at most "
    "once."
)

HINTS = [
    "`word[0]` is the first letter of a word, and `word[-1]` is the last.",
    "Loop from position 1, comparing `words[i]` with `words[i - 1]`. Put `return None` after the loop.",
]

PUBLIC = [
    (["cat", "tiger", "rabbit"], None),
    (["dog", "goat", "hen", "newt"], "hen"),
]

HIDDEN = [
    ([], None),
    (["owl"], None),
    (["ant", "bee"], "bee"),
    (["ant", "toad"], None),
    (["fox", "yak", "emu"], "yak"),
    (["eel", "lion", "newt", "seal"], "seal"),
    (["a", "a", "ape"], None),
    (["pig", "pig"], "pig"),
]


def word_train(words: list[str]) -> str | None:
    for i in range(1, len(words)):
        previous = words[i - 1]
        word = words[i]
        if word[0] != previous[-1]:
            return word
    return None


def wrong(words: list[str]) -> str | None:
    # Never checks the last word.
    for i in range(1, len(words) - 1):
        previous = words[i - 1]
        word = words[i]
        if word[0] != previous[-1]:
            return word
    return None
