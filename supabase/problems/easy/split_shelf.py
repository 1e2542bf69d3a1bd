"""Split the Shelf

A row of at least two books has these positive `weights`. Split the row at one point into a left
part and a right part, neither empty. Return the smallest possible absolute difference between
the total weights of the parts.
"""

from itertools import accumulate

TOPICS = ["lists"]

IDEA = (
    "If the left part weighs `left`, the right weighs `total - left`, so they differ by `abs(total - 2 * left)`. "
    "`accumulate` gives every possible `left` as a running total, leaving out the last book so that the right "
    "part is never empty. The cost is O(n)."
)

HINTS = [
    "If you know the left total, you know the right total.",
    "Keep a running total `left`, and minimise `abs(total - 2 * left)`.",
]

PUBLIC = [
    ([1, 2, 4], 1),
    ([3, 1, 2, 4], 2),
]

HIDDEN = [
    ([5, 5], 0),
    ([1, 9], 8),
    ([9, 1], 8),
    ([1, 10, 1], 10),
    ([2, 2, 2, 2], 0),
    ([4, 4, 4], 4),
    ([20, 1, 2, 3], 14),
    ([3, 8, 1, 7, 2, 6], 3),
    ([1, 1, 1, 1, 100], 96),
]


def split_shelf(weights: list[int]) -> int:
    total = sum(weights)
    return min(abs(total - 2 * left) for left in accumulate(weights[:-1]))


def wrong(weights: list[int]) -> int:
    # Sorts the books first.
    total = sum(weights)
    return min(abs(total - 2 * left) for left in accumulate(sorted(weights)[:-1]))
