"""Orchard Fence

An orchard has a post at every point with integer coordinates. A fence runs straight from each
`[x, y]` in `corners` to the next, and from the last back to the first, never crossing or
touching itself. Return how many posts lie on the fence. There are at least three distinct
corners, with coordinates from `-10**9` to `10**9`.
"""

from itertools import pairwise
from math import gcd

TOPICS = ["numbers"]

IDEA = (
    "A side that runs `dx` across and `dy` up is cut by its posts into `gcd(dx, dy)` equal steps. Counting one "
    "post per step includes just one of the side's ends, so adding up all the sides counts each corner once. That "
    "is one `gcd` per side, however long it is."
)

HINTS = [
    "Count each side's posts, including only one of its two ends.",
    "A side that moves by `dx` and `dy` adds `gcd(dx, dy)` posts.",
]

PUBLIC = [
    ([[0, 0], [2, 0], [2, 2], [0, 2]], 8),
    ([[0, 0], [4, 0], [0, 2]], 8),
]

HIDDEN = [
    ([[0, 0], [1, 0], [0, 1]], 3),
    ([[0, 0], [3, 0], [0, 3]], 9),
    ([[0, 0], [5, 2], [2, 7]], 3),
    ([[-2, 0], [0, 2], [2, 0], [0, -2]], 8),
    ([[0, 0], [0, 9], [6, 0]], 18),
    ([[0, 0], [4, 0], [4, 2], [2, 2], [2, 4], [0, 4]], 16),
    ([[-1000000000, 0], [1000000000, 0], [0, 600000000]], 2400000000),
    ([[-7, -3], [5, 5], [-1, 14]], 8),
]


def orchard_fence(corners: list[list[int]]) -> int:
    return sum(gcd(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in pairwise([*corners, corners[0]]))


def wrong(corners: list[list[int]]) -> int:
    # Assumes that every side is straight along the grid or at 45 degrees.
    return sum(max(abs(x2 - x1), abs(y2 - y1)) for (x1, y1), (x2, y2) in pairwise([*corners, corners[0]]))
