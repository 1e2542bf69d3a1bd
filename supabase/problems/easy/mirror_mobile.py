"""Mirror Mobile

A hanging `mobile` is a list of charms (integers) and smaller mobiles (lists). Return it as seen
in a mirror: the order of every list, at every depth, is reversed. The integers themselves do
not change.
"""

TOPICS = ["recursion", "lists"]

IDEA = (
    "Build a new list from the items in reverse order. An item that is itself a list is mirrored by the same "
    "function, and a charm is kept as it is. Every item is handled once."
)

HINTS = [
    "The smaller mobiles need the same treatment as the whole.",
    "Walk the list backwards, and recurse on each item that is a list.",
]

PUBLIC = [
    ([1, [2, 3], 4], [4, [3, 2], 1]),
    ([5, 6], [6, 5]),
]

HIDDEN = [
    ([], []),
    ([12], [12]),
    ([[]], [[]]),
    ([[[1, 2]]], [[[2, 1]]]),
    ([1, [2, [3, [4, 5]]]], [[[[5, 4], 3], 2], 1]),
    ([[1, 2], [3, 4]], [[4, 3], [2, 1]]),
    ([[], 0, [7]], [[7], 0, []]),
    ([1, 2, 1], [1, 2, 1]),
    ([[10, [20, 30]], [[40, 50], 60]], [[60, [50, 40]], [[30, 20], 10]]),
]


def mirror_mobile(mobile: list[object]) -> list[object]:
    return [mirror_mobile(item) if isinstance(item, list) else item for item in reversed(mobile)]


def wrong(mobile: list[object]) -> list[object]:
    # Reverses only the top two levels.
    return [item[::-1] if isinstance(item, list) else item for item in reversed(mobile)]
