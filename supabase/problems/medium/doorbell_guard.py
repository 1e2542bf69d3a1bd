"""Doorbell Guard

A doorbell is pressed at the given `times`, in seconds and in ascending order, possibly with
repeats. A press rings only if fewer than `limit` earlier presses rang less than `window`
seconds before it. Silent presses do not count. `limit` and `window` are at least 1. Return
the times of the presses that ring, in order.
"""

from collections import deque

TOPICS = ["simulation", "lists"]

IDEA = (
    "A queue holds the times of the recent rings. At each press, drop from its front those that are at least "
    "`window` seconds old, then ring if fewer than `limit` remain. Each time joins and leaves the queue at most "
    "once, so the cost is O(n)."
)

HINTS = [
    "Only the recent presses that actually rang matter.",
    "Keep the rings in a queue, drop those that are at least window seconds old, and check its length.",
]

PUBLIC = [
    ([0, 1, 2, 20], 2, 10, [0, 1, 20]),
    ([0, 3, 6], 1, 5, [0, 6]),
]

HIDDEN = [
    ([], 1, 1, []),
    ([4], 1, 9, [4]),
    ([0, 5, 10], 1, 5, [0, 5, 10]),
    ([2, 2, 2, 2], 3, 1, [2, 2, 2]),
    ([0, 1, 2, 3, 4, 5, 6], 2, 4, [0, 1, 4, 5]),
    ([8, 9, 10, 11], 2, 10, [8, 9]),
    ([1, 2, 3], 5, 100, [1, 2, 3]),
    ([0, 9, 10, 11, 19, 20], 2, 10, [0, 9, 10, 19, 20]),
    ([0, 0, 1, 1], 1, 1, [0, 1]),
]


def doorbell_guard(times: list[int], limit: int, window: int) -> list[int]:
    rang = []
    recent: deque[int] = deque()
    for time in times:
        while recent and time - recent[0] >= window:
            recent.popleft()
        if len(recent) < limit:
            recent.append(time)
            rang.append(time)
    return rang


def wrong(times: list[int], limit: int, window: int) -> list[int]:
    # Still counts a ring that is exactly one window old.
    rang = []
    recent: deque[int] = deque()
    for time in times:
        while recent and time - recent[0] > window:
            recent.popleft()
        if len(recent) < limit:
            recent.append(time)
            rang.append(time)
    return rang
