"""Launch Countdown

Return the list of whole numbers from `start` (0 or more) down to 0, including both ends.
"""

TOPICS = ["lists", "numbers"]

IDEA = (
    "A `range` with a step of -1 counts down. It stops just before its end value, so ending at -1 includes 0. "
    "`list` then collects the numbers, one step each."
)

HINTS = [
    "`range` can step backwards.",
    "Make a list of `range(start, -1, -1)`.",
]

PUBLIC = [
    (3, [3, 2, 1, 0]),
    (5, [5, 4, 3, 2, 1, 0]),
]

HIDDEN = [
    (0, [0]),
    (1, [1, 0]),
    (2, [2, 1, 0]),
    (4, [4, 3, 2, 1, 0]),
    (6, [6, 5, 4, 3, 2, 1, 0]),
    (7, [7, 6, 5, 4, 3, 2, 1, 0]),
    (10, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]),
    (15, [15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]),
]


def launch_countdown(start: int) -> list[int]:
    return list(range(start, -1, -1))


def wrong(start: int) -> list[int]:
    # Stops at 1.
    return list(range(start, 0, -1))
