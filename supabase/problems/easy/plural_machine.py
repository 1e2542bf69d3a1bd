"""Plural Machine

A machine makes the plural of a lowercase `word` of at least two letters. If the word ends in
`s`, `x`, `ch` or `sh`, it adds `es`. If it ends in a `y` that does not come straight after `a`,
`e`, `i`, `o` or `u`, it changes that `y` to `ies`. Otherwise it adds `s`. Return the plural.
"""

TOPICS = ["strings"]
FIRST_STEP = True
IDEA = (
    "Negative positions count from the end, so `word[-1]` is the last letter and `word[-2:]` is the last two. An "
    "`if` chain tries each rule in turn. Only the end of the word is ever checked."
)

HINTS = [
    "`word[-1]` is the last letter, and `word[-2]` is the one before it.",
    "`word[-2:]` is the last two letters, and `word[:-1]` is everything but the last.",
]

PUBLIC = [
    ("cat", "cats"),
    ("brush", "brushes"),
    ("pony", "ponies"),
]

HIDDEN = [
    ("fox", "foxes"),
    ("bus", "buses"),
    ("peach", "peaches"),
    ("key", "keys"),
    ("day", "days"),
    ("fly", "flies"),
    ("moth", "moths"),
    ("toy", "toys"),
    ("mystery", "mysteries"),
    ("shoe", "shoes"),
]


def plural_machine(word: str) -> str:
    if word[-1] in ["s", "x"] or word[-2:] in ["ch", "sh"]:
        return word + "es"
    elif word[-1] == "y" and word[-2] not in "aeiou":
        return word[:-1] + "ies"
    else:
        return word + "s"


def wrong(word: str) -> str:
    # Changes every final y, even after a vowel.
    if word[-1] in ["s", "x"] or word[-2:] in ["ch", "sh"]:
        return word + "es"
    elif word[-1] == "y":
        return word[:-1] + "ies"
    else:
        return word + "s"
