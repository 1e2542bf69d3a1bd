"""Cheap Hours

Power is cheap every day from hour `start` up to hour `end`, both 0 to 23. That span crosses
midnight if `end < start`, and is empty if they are equal. A freezer runs from hour `on` up
to hour `off`, counted from midnight on the first day, with `0 <= on <= off <= 10**18`.
Return how many cheap hours it uses.
"""

TOPICS = ["numbers"]

IDEA = (
    "Any 24 hours in a row hold the same number of cheap hours, `(end - start) % 24`, so whole days need only a "
    "multiplication. The leftover hours are tested one by one, and measuring each from `start` with `% 24` takes "
    "care of midnight. There are at most 23 of them, however long the freezer runs."
)

HINTS = [
    "Every 24 hours in a row contain the same number of cheap hours.",
    "Count the whole days with a multiplication, then check the fewer than 24 hours left one by one.",
]

PUBLIC = [
    (1, 5, 3, 26, 3),
    (22, 6, 0, 24, 8),
]

HIDDEN = [
    (5, 5, 0, 100, 0),
    (1, 5, 3, 3, 0),
    (22, 6, 23, 25, 2),
    (22, 6, 6, 22, 0),
    (0, 23, 0, 48, 46),
    (23, 0, 23, 48, 2),
    (9, 17, 34, 60, 10),
    (22, 6, 0, 240000000000000003, 80000000000000003),
    (2, 4, 240000000000000003, 240000000000000027, 2),
    (20, 4, 2, 22, 4),
]


def cheap_hours(start: int, end: int, on: int, off: int) -> int:
    daily = (end - start) % 24
    days, rest = divmod(off - on, 24)
    return days * daily + sum((hour - start) % 24 < daily for hour in range(on, on + rest))


def wrong(start: int, end: int, on: int, off: int) -> int:
    # Misses cheap hours in the last part of a day when the span crosses midnight.
    daily = (end - start) % 24
    days, rest = divmod(off - on, 24)
    return days * daily + sum(start <= hour % 24 < end for hour in range(on, on + rest))
