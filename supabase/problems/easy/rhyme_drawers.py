"""Rhyme Drawers

A poet files `words` by their last two letters. Return a dict that maps each ending to the list
of its words, in alphabetical order and without repeats. Every word has at least two letters,
all lowercase. With no words, return an empty dict.
"""

TOPICS = ["dictionaries", "sorting"]

IDEA = (
    "Drop the repeats and sort the words once, so that every drawer fills in the right order. "
    "`setdefault` opens a drawer the first time its ending is seen. The sort makes it O(n log n) time."
)

HINTS = [
    "Use `word[-2:]` as a dict key.",
    "Go through `sorted(set(words))`, adding each word to the list for its ending.",
]

PUBLIC = [
    (["hat", "dog", "cat"], {"at": ["cat", "hat"], "og": ["dog"]}),
    (["spoon", "moon"], {"on": ["moon", "spoon"]}),
]

HIDDEN = [
    ([], {}),
    (["ox"], {"ox": ["ox"]}),
    (["bee", "bee"], {"ee": ["bee"]}),
    (["fox", "ox", "box"], {"ox": ["box", "fox", "ox"]}),
    (["cat", "cot"], {"at": ["cat"], "ot": ["cot"]}),
    (["sun", "bun", "sun", "pin"], {"un": ["bun", "sun"], "in": ["pin"]}),
    (["on", "no"], {"on": ["on"], "no": ["no"]}),
    (["sing", "long", "ring"], {"ng": ["long", "ring", "sing"]}),
]


def rhyme_drawers(words: list[str]) -> dict[str, list[str]]:
    drawers: dict[str, list[str]] = {}
    for word in sorted(set(words)):
        drawers.setdefault(word[-2:], []).append(word)
    return drawers


def wrong(words: list[str]) -> dict[str, list[str]]:
    # Keeps repeated words.
    drawers: dict[str, list[str]] = {}
    for word in sorted(words):
        drawers.setdefault(word[-2:], []).append(word)
    return drawers
