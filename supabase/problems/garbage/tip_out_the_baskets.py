"""Tip Out the Baskets

Each of the `baskets` is a list of numbers. Return one list with all the numbers, basket by
basket, in their original order. Any of the lists may be empty.
"""

TOPICS = ["lists"]

IDEA = (
    "A comprehension with two `for` parts visits each basket and then each number in it. The time is "
    "linear in the number of baskets and numbers."
)

HINTS = [
    "Join the inner lists end to end.",
    "A comprehension can have two `for` parts: baskets first, then numbers.",
]

PUBLIC = [
    ([[1, 2], [3]], [1, 2, 3]),
    ([[], [9, 4]], [9, 4]),
]

HIDDEN = [
    ([], []),
    ([[]], []),
    ([[5]], [5]),
    ([[3], [2], [1]], [3, 2, 1]),
    ([[1, 1], [1]], [1, 1, 1]),
    ([[], [], [7]], [7]),
    ([[8, 0], [], [6, 2]], [8, 0, 6, 2]),
    ([[4, 5, 6]], [4, 5, 6]),
]


def tip_out_the_baskets(baskets: list[list[int]]) -> list[int]:
    return [number for basket in baskets for number in basket]


def wrong(baskets: list[list[int]]) -> list[int]:
    # Assumes that there are two baskets.
    return baskets[0] + baskets[1]
