"""Biggest Square Tile

A floor measures `width` by `length`, both positive whole numbers. Return the side of the
largest square tile that covers it exactly, in a grid with no tile cut.
"""

import math

TOPICS = ["numbers"]

IDEA = (
    "The tile's side must divide both measurements, so the answer is their greatest common divisor. "
    "`math.gcd` finds it in a logarithmic number of steps."
)

HINTS = [
    "The side must divide both numbers.",
    "`math.gcd` gives the greatest common divisor.",
]

PUBLIC = [
    (12, 18, 6),
    (5, 20, 5),
]

HIDDEN = [
    (1, 1, 1),
    (7, 7, 7),
    (8, 13, 1),
    (30, 18, 6),
    (1, 50, 1),
    (100, 75, 25),
    (21, 35, 7),
    (360, 840, 120),
]


def biggest_square_tile(width: int, length: int) -> int:
    return math.gcd(width, length)


def wrong(width: int, length: int) -> int:
    # Stops after one remainder.
    return max(width, length) % min(width, length) or min(width, length)
