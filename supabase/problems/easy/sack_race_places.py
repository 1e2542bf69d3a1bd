"""Sack Race Places

Each racer's place is 1 plus the number of racers with a strictly lower time, so tied racers
share a place. Given their `times`, return their places in the same order.
"""

from bisect import bisect_left

TOPICS = ["sorting", "searching"]

IDEA = (
    "In a sorted copy of the times, the index where a time first appears is the number of faster racers. "
    "`bisect_left` finds that index by binary search, and adding 1 gives the place. The total cost is O(n log n)."
)

HINTS = [
    "Think about where each time sits once the list is sorted.",
    "A place is 1 plus the first index of that time in the sorted list.",
]

PUBLIC = [
    ([30, 10, 20], [3, 1, 2]),
    ([9, 5, 9], [2, 1, 2]),
]

HIDDEN = [
    ([], []),
    ([4], [1]),
    ([6, 6, 6], [1, 1, 1]),
    ([5, 5, 8], [1, 1, 3]),
    ([4, 3, 2, 1], [4, 3, 2, 1]),
    ([1, 2, 3], [1, 2, 3]),
    ([12, 7, 12, 7, 20], [3, 1, 3, 1, 5]),
    ([100, 9, 10], [3, 1, 2]),
    ([3, 1, 1, 1, 2], [5, 1, 1, 1, 4]),
]


def sack_race_places(times: list[int]) -> list[int]:
    ordered = sorted(times)
    return [bisect_left(ordered, time) + 1 for time in times]


def wrong(times: list[int]) -> list[int]:
    # Does not skip places after a tie.
    ordered = sorted(set(times))
    return [bisect_left(ordered, time) + 1 for time in times]
