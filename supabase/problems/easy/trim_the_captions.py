"""Trim the Captions

A video is cut down to the part between the times `start` and `end`, with `start < end`.
Each of its `captions` is a `[from, to]` span. Trim each span to that part and drop any with
no length left. Return the rest in their original order, with times measured from the new
beginning.
"""

TOPICS = ["lists"]

IDEA = (
    "Clip each caption with `max` and `min` so that it starts no earlier than `start` and ends no later than "
    "`end`. Keep those that still have some length, and subtract `start` from both their times. This takes two "
    "passes."
)

HINTS = [
    "Clamp first, then shift.",
    "Use max(from, start) and min(to, end); if the first is smaller, subtract start from both.",
]

PUBLIC = [
    ([[0, 4], [6, 12]], 2, 10, [[0, 2], [4, 8]]),
    ([[1, 3]], 5, 9, []),
]

HIDDEN = [
    ([], 0, 5, []),
    ([[0, 5]], 5, 9, []),
    ([[9, 12]], 5, 9, []),
    ([[0, 100]], 40, 50, [[0, 10]]),
    ([[3, 7]], 3, 7, [[0, 4]]),
    ([[6, 8], [1, 4]], 0, 10, [[6, 8], [1, 4]]),
    ([[2, 6], [3, 5], [20, 30]], 4, 8, [[0, 2], [0, 1]]),
    ([[1, 2], [1, 2]], 1, 3, [[0, 1], [0, 1]]),
]


def trim_the_captions(captions: list[list[int]], start: int, end: int) -> list[list[int]]:
    trimmed = [(max(left, start), min(right, end)) for left, right in captions]
    return [[left - start, right - start] for left, right in trimmed if left < right]


def wrong(captions: list[list[int]], start: int, end: int) -> list[list[int]]:
    # Keeps captions that only touch the cut.
    trimmed = [(max(left, start), min(right, end)) for left, right in captions]
    return [[left - start, right - start] for left, right in trimmed if left <= right]
