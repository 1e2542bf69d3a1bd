"""Double the Recipe

Guests are coming. Return `amounts` with every number doubled, in the same order.
"""

TOPICS = ["lists"]

IDEA = (
    "A list comprehension builds a new list, with `amount * 2` for each amount in turn. That keeps the order and "
    "takes one pass."
)

HINTS = [
    "Build a new list, one amount at a time.",
    "Use a comprehension with `amount * 2`.",
]

PUBLIC = [
    ([1, 4, 3], [2, 8, 6]),
    ([50], [100]),
]

HIDDEN = [
    ([], []),
    ([0], [0]),
    ([1], [2]),
    ([2, 2], [4, 4]),
    ([9, 5, 1], [18, 10, 2]),
    ([250, 0, 125], [500, 0, 250]),
    ([1, 2, 3, 4, 5], [2, 4, 6, 8, 10]),
    ([1000, 7], [2000, 14]),
]


def double_recipe(amounts: list[int]) -> list[int]:
    return [amount * 2 for amount in amounts]


def wrong(amounts: list[int]) -> list[int]:
    # Repeats the list instead of doubling its numbers.
    return amounts * 2
