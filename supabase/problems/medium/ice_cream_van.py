"""Ice Cream Van

Each `[position, children]` in the non-empty list `houses` is a house with at least one child,
on a straight road. Return the integer position where a van should park to minimise the total
distance that all the children walk to it. On a tie, return the smallest. Houses are unsorted
and may share a position; all numbers are from 0 to `10**9`.
"""

from bisect import bisect_left
from itertools import accumulate

TOPICS = ["sorting", "searching"]

IDEA = (
    "Moving the van along helps only while more than half of the children are ahead of it, so it should park at "
    "the middle child's house. Sort the houses and keep running totals of children; `bisect_left` finds the first "
    "house where the total reaches half, rounded up. The sort costs O(n log n)."
)

HINTS = [
    "Moving the van towards more than half of the children always helps.",
    (
        "Sort the houses, and return the first position where the running count reaches at least half of all "
        "the children."
    ),
]

PUBLIC = [
    ([[1, 1], [9, 1], [4, 1]], 4),
    ([[0, 2], [10, 5]], 10),
]

HIDDEN = [
    ([[7, 3]], 7),
    ([[8, 2], [2, 2]], 2),
    ([[0, 10], [5, 1], [6, 1]], 0),
    ([[3, 1], [3, 2], [9, 2]], 3),
    ([[1, 1], [2, 1], [3, 1], [4, 1]], 2),
    ([[1000000000, 1000000000], [0, 999999999]], 1000000000),
    ([[50, 4], [10, 3], [30, 1], [20, 2]], 20),
    ([[1, 4], [5, 3], [100, 3]], 5),
    ([[6, 1], [2, 1], [40, 3]], 40),
]


def ice_cream_van(houses: list[list[int]]) -> int:
    ordered = sorted(houses)
    counts = list(accumulate(children for _, children in ordered))
    return ordered[bisect_left(counts, (counts[-1] + 1) // 2)][0]


def wrong(houses: list[list[int]]) -> int:
    # Takes the largest position on a tie.
    ordered = sorted(houses)
    counts = list(accumulate(children for _, children in ordered))
    return ordered[bisect_left(counts, counts[-1] // 2 + 1)][0]
