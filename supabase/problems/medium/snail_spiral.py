"""Snail Spiral

A snail starts at `[0, 0]` and crawls in a spiral: 1 step east, 1 north, 2 west, 2 south, 3
east, 3 north, 4 west and so on. East adds to x and north adds to y. Return its `[x, y]` after
`steps` steps (0 to `10**18`).
"""

from math import isqrt

TOPICS = ["numbers", "grids"]

IDEA = (
    "After both legs of length `k` the snail has taken `k * (k + 1)` steps and stands on the diagonal where x"
    " equals y. An integer square root finds the last such corner, and at most two partial legs remain. That "
    "is O(1) arithmetic."
)

HINTS = [
    "Where is the snail after 2, 6, 12 and 20 steps?",
    "Use `isqrt` to find the largest `k` with `k * (k + 1) <= steps`, then walk what is left of the next two legs.",
]

PUBLIC = [
    (3, [0, 1]),
    (8, [1, -1]),
]

HIDDEN = [
    (0, [0, 0]),
    (1, [1, 0]),
    (2, [1, 1]),
    (6, [-1, -1]),
    (9, [2, -1]),
    (16, [-2, 2]),
    (24, [2, -2]),
    (1000, [8, 16]),
    (99999, [-158, 15]),
    (1000000000000000000, [-500000000, 500000000]),
    (123456789012345678, [92770281, -175682091]),
]


def snail_spiral(steps: int) -> list[int]:
    pairs = isqrt(steps)
    if pairs * (pairs + 1) > steps:
        pairs -= 1
    corner = (pairs + 1) // 2 if pairs % 2 else -(pairs // 2)
    direction = -1 if pairs % 2 else 1
    left = steps - pairs * (pairs + 1)
    across = min(left, pairs + 1)
    return [corner + direction * across, corner + direction * (left - across)]


def wrong(steps: int) -> list[int]:
    # Turns one step too early on the last leg.
    pairs = isqrt(steps)
    if pairs * (pairs + 1) > steps:
        pairs -= 1
    corner = (pairs + 1) // 2 if pairs % 2 else -(pairs // 2)
    direction = -1 if pairs % 2 else 1
    left = steps - pairs * (pairs + 1)
    across = min(left, pairs)
    return [corner + direction * across, corner + direction * (left - across)]
