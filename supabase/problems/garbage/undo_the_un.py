"""Undo the Un

Return `word` without the `un` at its very start, or unchanged if it does not start with `un`.
Remove it only once. The word is in lowercase and may be empty.
"""

TOPICS = ["strings"]

IDEA = "`removeprefix` drops the given start once, and only if it is there. Copying the rest takes O(n) time."

HINTS = [
    "Only the start of the word matters.",
    "Strings have a `removeprefix` method.",
]

PUBLIC = [
    ("unlock", "lock"),
    ("happy", "happy"),
]

HIDDEN = [
    ("", ""),
    ("un", ""),
    ("unnamed", "named"),
    ("nut", "nut"),
    ("sunny", "sunny"),
    ("ununtie", "untie"),
    ("unsung", "sung"),
    ("up", "up"),
]


def undo_the_un(word: str) -> str:
    return word.removeprefix("un")


def wrong(word: str) -> str:
    # Strips every leading u and n, not just the prefix.
    return word.lstrip("un")
