"""Number Cauldron

A cauldron holds 1 to 5 positive integers, `numbers`. Each stir removes any two of them and puts
back their sum, their product or their absolute difference. You stir until one number is left.
Return the possible final number that is closest to `target`; on a tie, return the smaller.
"""

from itertools import combinations, permutations

TOPICS = ["recursion", "searching"]

IDEA = (
    "`finals` tries every pair in the pot with each of the three operations, calls itself on the smaller pot and "
    "gathers all the final numbers in a set. `min` then picks by distance from the target, and by value on a tie. "
    "The work grows very fast, but five numbers give only 14580 ways to stir."
)

HINTS = [
    "There are few enough numbers to try every sequence of stirs.",
    (
        "Recurse on each pair and each of the three results, gathering the final numbers in a set. Minimise "
        "`(distance, value)`."
    ),
]

PUBLIC = [
    ([2, 3, 4], 14, 14),
    ([3, 5], 10, 8),
]

HIDDEN = [
    ([7], 100, 7),
    ([2, 4], 7, 6),
    ([6, 6], 0, 0),
    ([9, 1], 1, 8),
    ([1, 1, 1, 1], 50, 4),
    ([2, 3, 4, 7], 55, 55),
    ([10, 10, 7, 7], 149, 149),
    ([5, 2, 9], 40, 43),
    ([1, 1, 1, 1, 1], 6, 6),
    ([3, 7, 11, 13, 20], 997, 996),
    ([8, 8, 8], 8, 8),
]


def number_cauldron(numbers: list[int], target: int) -> int:
    def finals(pot: list[int]) -> set[int]:
        if len(pot) == 1:
            return {pot[0]}
        found: set[int] = set()
        for i, j in combinations(range(len(pot)), 2):
            a, b = pot[i], pot[j]
            rest = pot[:i] + pot[i + 1 : j] + pot[j + 1 :]
            for mixed in (a + b, a * b, abs(a - b)):
                found |= finals([mixed, *rest])
        return found

    return min(finals(numbers), key=lambda value: (abs(value - target), value))


def wrong(numbers: list[int], target: int) -> int:
    # Always stirs the latest result with one more number.
    found: set[int] = set()
    for first, *rest in permutations(numbers):
        values = {first}
        for b in rest:
            values = {mixed for a in values for mixed in (a + b, a * b, abs(a - b))}
        found |= values
    return min(found, key=lambda value: (abs(value - target), value))
