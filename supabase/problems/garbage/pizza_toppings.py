"""Pizza Toppings

Return the number of ways to choose exactly `picks` different toppings from a menu of
`toppings`, when order does not matter. Here `0 <= picks <= toppings <= 30`, and there is one
way to choose nothing.
"""

import math

TOPICS = ["numbers", "counting"]

IDEA = (
    "Choices in which order does not matter are combinations, and `math.comb` counts them without listing "
    "them. It needs about `picks` multiplications at most."
)

HINTS = [
    "These are combinations, and `math` can count them.",
    "Call `math.comb` with both numbers.",
]

PUBLIC = [
    (4, 2, 6),
    (5, 1, 5),
]

HIDDEN = [
    (0, 0, 1),
    (6, 0, 1),
    (3, 3, 1),
    (5, 2, 10),
    (6, 3, 20),
    (10, 9, 10),
    (8, 4, 70),
    (30, 15, 155117520),
]


def pizza_toppings(toppings: int, picks: int) -> int:
    return math.comb(toppings, picks)


def wrong(toppings: int, picks: int) -> int:
    # Counts each order separately.
    return math.perm(toppings, picks)
