"""Fair Sweet Jars

A row of `jars` holds the given numbers of sweets (0 or more). Return how many runs of one or
more consecutive jars hold a total that `children` children (at least 1) can share equally with
none left over. Runs may overlap, and a total of 0 can be shared.
"""

from collections import Counter

TOPICS = ["counting", "dictionaries"]

IDEA = (
    "A run's total is the difference of two running totals, so it divides evenly when those two leave the "
    "same remainder. Count the remainders seen so far, beginning with the 0 before the first jar. One pass "
    "takes O(n) time."
)

HINTS = [
    "Look at the remainders of the running totals.",
    "Each pair of equal remainders marks one run. Count the total of 0 before the first jar too.",
]

PUBLIC = [
    ([1, 2, 4], 3, 2),
    ([2, 5, 2], 5, 1),
]

HIDDEN = [
    ([], 4, 0),
    ([7], 7, 1),
    ([3], 2, 0),
    ([0, 0, 0], 5, 6),
    ([4, 9, 2, 6], 1, 10),
    ([3, 1, 2, 6, 5, 4], 3, 10),
    ([1, 1, 1, 1, 1, 1], 2, 9),
    ([8, 13, 5, 21, 2, 7, 14], 7, 11),
    ([1, 2, 3], 100, 0),
]


def fair_sweet_jars(jars: list[int], children: int) -> int:
    seen = Counter([0])
    remainder = runs = 0
    for sweets in jars:
        remainder = (remainder + sweets) % children
        runs += seen[remainder]
        seen[remainder] += 1
    return runs


def wrong(jars: list[int], children: int) -> int:
    # Remembers each remainder only once.
    seen = Counter([0])
    remainder = runs = 0
    for sweets in jars:
        remainder = (remainder + sweets) % children
        runs += seen[remainder]
        seen[remainder] = 1
    return runs
