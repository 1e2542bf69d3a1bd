"""Frosty Mornings

Return how many of the temperatures in `temps` are strictly below zero.
"""

TOPICS = ["lists", "counting"]

IDEA = (
    "`temp < 0` is `True` or `False`, which Python adds as 1 or 0. Summing those tests counts the frosty mornings "
    "in one pass."
)

HINTS = [
    "Zero itself does not count.",
    "Sum `temp < 0` over the list.",
]

PUBLIC = [
    ([3, -1, -4, 2], 2),
    ([5, 8], 0),
]

HIDDEN = [
    ([], 0),
    ([0], 0),
    ([-1], 1),
    ([1], 0),
    ([-2, -2, -2], 3),
    ([0, -1, 0, 1], 1),
    ([-30, 12, -7, -9, -1], 4),
    ([4, 0, 9, -6], 1),
]


def frosty_mornings(temps: list[int]) -> int:
    return sum(temp < 0 for temp in temps)


def wrong(temps: list[int]) -> int:
    # Counts zero as frosty.
    return sum(temp <= 0 for temp in temps)
