"""Longest Tea Break

A piano teacher's `lessons` are `[start, end]` spans of minutes, in no particular order.
They never overlap, though one may start just as another ends. Return the longest gap
between one lesson's end and the next lesson's start, or 0 if there are fewer than two
lessons.
"""

from itertools import pairwise

TOPICS = ["sorting", "lists"]

IDEA = (
    "Once the lessons are sorted, every break lies between two neighbours. `pairwise` gives those neighbours and "
    "`max` picks the largest gap, with `default=0` for when there are none. The sort costs O(n log n)."
)

HINTS = [
    "Put the lessons in time order.",
    "After sorting, take the largest difference between a start and the end before it.",
]

PUBLIC = [
    ([[0, 30], [45, 60], [90, 120]], 30),
    ([[10, 20]], 0),
]

HIDDEN = [
    ([], 0),
    ([[0, 5], [5, 9]], 0),
    ([[50, 60], [0, 10]], 40),
    ([[100, 110], [111, 112]], 1),
    ([[0, 1], [20, 21], [9, 12]], 8),
    ([[0, 90], [95, 99]], 5),
    ([[7, 8], [5, 6], [3, 4], [0, 1]], 2),
    ([[1, 2], [4, 5], [7, 8]], 2),
]


def longest_tea_break(lessons: list[list[int]]) -> int:
    return max((after[0] - before[1] for before, after in pairwise(sorted(lessons))), default=0)


def wrong(lessons: list[list[int]]) -> int:
    # Assumes that the lessons are already in order.
    return max((after[0] - before[1] for before, after in pairwise(lessons)), default=0)
