"""Trim the Loaf

Return `slices` without its first and last items. The list has at least two items.
"""

TOPICS = ["lists"]

IDEA = (
    "The slice `[1:-1]` starts at the second item and stops just before the last. It copies the items between "
    "into a new list, which is empty if there were only two."
)

HINTS = [
    "One slice expression is enough.",
    "Slice from index 1 up to index -1.",
]

PUBLIC = [
    ([1, 5, 6, 2], [5, 6]),
    ([3, 4], []),
]

HIDDEN = [
    ([1, 1], []),
    ([1, 2, 3], [2]),
    ([4, 4, 4], [4]),
    ([9, 8, 7, 6, 5], [8, 7, 6]),
    ([2, 3, 2, 3], [3, 2]),
    ([0, 10, 0], [10]),
    ([5, 1, 9, 1, 5, 7], [1, 9, 1, 5]),
    ([10, 30, 20, 40], [30, 20]),
]


def trim_loaf(slices: list[int]) -> list[int]:
    return slices[1:-1]


def wrong(slices: list[int]) -> list[int]:
    # Removes every item that equals an end.
    return [size for size in slices if size not in (slices[0], slices[-1])]
