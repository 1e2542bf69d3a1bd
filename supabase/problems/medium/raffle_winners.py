"""Raffle Winners

Raffle tickets are numbered from 1 to `tickets` (0 to `10**15`). A ticket wins if its number is
a multiple of at least one number in `lucky`, a list of at most 6 positive integers. Return how
many tickets win.
"""

import math
from itertools import combinations

TOPICS = ["numbers", "counting"]

IDEA = (
    "The tickets that are multiples of every number in a group are the multiples of its least common multiple, "
    "counted by one division. Adding the counts for groups of odd size and subtracting those of even size counts "
    "each winner exactly once, which is called inclusion-exclusion. There are at most 63 groups."
)

HINTS = [
    "Adding up each number's multiples counts some tickets more than once.",
    (
        "For each non-empty subset of `lucky`, take `tickets // lcm`. Add it for subsets of odd size and "
        "subtract it for even."
    ),
]

PUBLIC = [
    (10, [2, 3], 7),
    (20, [7], 2),
]

HIDDEN = [
    (0, [2], 0),
    (50, [], 0),
    (12, [4, 6], 4),
    (9, [1, 5], 9),
    (30, [5, 5], 6),
    (100, [2, 4, 8], 50),
    (5, [6, 7], 0),
    (1000, [6, 10, 15], 266),
    (1000000000000000, [2, 3, 5, 7, 11, 13], 808191808191810),
    (999999999999, [4, 6, 9, 14, 21], 428571428570),
]


def raffle_winners(tickets: int, lucky: list[int]) -> int:
    winners = 0
    for size in range(1, len(lucky) + 1):
        for group in combinations(lucky, size):
            multiples = tickets // math.lcm(*group)
            winners += multiples if size % 2 else -multiples
    return winners


def wrong(tickets: int, lucky: list[int]) -> int:
    # Uses the product in place of the least common multiple.
    winners = 0
    for size in range(1, len(lucky) + 1):
        for group in combinations(lucky, size):
            multiples = tickets // math.prod(group)
            winners += multiples if size % 2 else -multiples
    return winners
