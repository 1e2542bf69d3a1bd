"""Pottery Day

Each of the `pots` is `[shaping, drying]`, in minutes. You shape one pot at a time, in any
order you like, starting at minute 0. A pot starts drying as soon as it is shaped, and any
number can dry while you work. Return the earliest minute at which all the pots can be dry,
or 0 if there are none.
"""

TOPICS = ["sorting"]

IDEA = (
    "Shaping takes the same total time in any order, so the pots that dry slowest should go first. In that order, "
    "keep a `clock` of the shaping done and take the latest `clock + drying`. The sort costs O(n log n)."
)

HINTS = [
    "The total shaping time is fixed, so which pot should wait until last?",
    "Shape in order of longest drying time first, and track the latest finish.",
]

PUBLIC = [
    ([[3, 1], [2, 6]], 8),
    ([[4, 2]], 6),
]

HIDDEN = [
    ([], 0),
    ([[1, 0], [2, 0]], 3),
    ([[1, 10], [1, 10]], 12),
    ([[10, 1], [1, 5]], 12),
    ([[1, 1], [5, 9]], 14),
    ([[2, 3], [2, 5], [2, 4]], 9),
    ([[1, 100], [5, 1], [5, 2]], 101),
    ([[4, 4], [1, 2], [3, 7], [6, 3]], 16),
]


def pottery_day(pots: list[list[int]]) -> int:
    clock = finish = 0
    for shaping, drying in sorted(pots, key=lambda pot: -pot[1]):
        clock += shaping
        finish = max(finish, clock + drying)
    return finish


def wrong(pots: list[list[int]]) -> int:
    # Starts with the pot that takes longest in total.
    clock = finish = 0
    for shaping, drying in sorted(pots, key=lambda pot: -sum(pot)):
        clock += shaping
        finish = max(finish, clock + drying)
    return finish
