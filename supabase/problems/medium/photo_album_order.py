"""Photo Album Order

Sort the photo `names`, made of lowercase letters and digits. Split each into parts: whole runs
of letters, and whole runs of digits. Compare names part by part: numbers by value, words
alphabetically, and a number before a word. A name that runs out of parts first comes first.
Names that tie keep their given order. Return the sorted list.
"""

import re

TOPICS = ["sorting", "strings"]

IDEA = (
    "Turn each name into a list of parts and use it as the sort key. Tagging numbers with 0 and words with 1 "
    "puts numbers first and keeps the two types from being compared. Python's sort is stable, so ties keep "
    "their order, and it makes O(n log n) comparisons."
)

HINTS = [
    "Build a sort key that is a list with one item for each part.",
    "Make each part a tuple that starts with 0 for a number and 1 for a word.",
]

PUBLIC = [
    (["zoo10", "zoo9", "beach12"], ["beach12", "zoo9", "zoo10"]),
    (["cat", "2cats", "cat1"], ["2cats", "cat", "cat1"]),
]

HIDDEN = [
    ([], []),
    (["a7", "a007", "a07"], ["a7", "a007", "a07"]),
    (["10", "9", "100", "1"], ["1", "9", "10", "100"]),
    (["d2p10", "d10p1", "d2p9", "d2"], ["d2", "d2p9", "d2p10", "d10p1"]),
    (["ab1", "a2", "a10b", "a10"], ["a2", "a10", "a10b", "ab1"]),
    (["x01b", "x1a", "x1"], ["x1", "x1a", "x01b"]),
    (["b", "a", "b"], ["a", "b", "b"]),
    (["sea0", "sea", "0sea", "00"], ["00", "0sea", "sea", "sea0"]),
    (["p100000000000", "p99999999999"], ["p99999999999", "p100000000000"]),
]


def photo_album_order(names: list[str]) -> list[str]:
    def key(name: str) -> list[tuple[int, int | str]]:
        parts = re.findall("[0-9]+|[a-z]+", name)
        return [(0, int(part)) if part.isdigit() else (1, part) for part in parts]

    return sorted(names, key=key)


def wrong(names: list[str]) -> list[str]:
    # Breaks ties alphabetically instead of keeping the given order.
    def key(name: str) -> list[tuple[int, int | str]]:
        parts = re.findall("[0-9]+|[a-z]+", name)
        return [(0, int(part)) if part.isdigit() else (1, part) for part in parts]

    return sorted(sorted(names), key=key)
