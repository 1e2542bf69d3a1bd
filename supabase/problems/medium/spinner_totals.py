"""Spinner Totals

Spinner `i` lands on a whole number from 1 to `sides[i]`, each equally likely. You spin every
spinner once. Return the probability, as a float, that the results add up to exactly `total`.
There are 1 to 20 spinners, each with 1 to 12 sides.
"""

TOPICS = ["recursion", "dictionaries"]

IDEA = (
    "`chances` maps each possible score so far to its probability, starting with a certain 0. Each spinner shares "
    "every score's chance equally among the scores it can lead to, in a new dict. There are at most a few hundred "
    "scores to try with each face, far fewer than all the combinations of spins."
)

HINTS = [
    "Track the chance of every possible sum, one spinner at a time.",
    (
        "Start from `{0: 1.0}`. Each spinner shares out the chance of each sum equally among that sum plus 1,"
        " 2 and so on."
    ),
]

PUBLIC = [
    ([4], 3, 0.25),
    ([2, 2], 3, 0.5),
]

HIDDEN = [
    ([1], 1, 1.0),
    ([6], 7, 0.0),
    ([6, 6], 7, 0.166666667),
    ([6, 6], 1, 0.0),
    ([2, 3, 4], 6, 0.25),
    ([1, 1, 5], 7, 0.2),
    ([4, 8], 0, 0.0),
    ([6, 6, 6, 6, 6, 6, 6, 6, 6, 6], 35, 0.072692806),
    ([12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12], 130, 0.0256443),
    ([3, 12, 5, 7, 2], 11, 0.041666667),
]


def spinner_totals(sides: list[int], total: int) -> float:
    chances = {0: 1.0}
    for count in sides:
        after: dict[int, float] = {}
        for score, chance in chances.items():
            for face in range(1, count + 1):
                after[score + face] = after.get(score + face, 0.0) + chance / count
        chances = after
    return chances.get(total, 0.0)


def wrong(sides: list[int], total: int) -> float:
    # Treats every possible total as equally likely.
    low, high = len(sides), sum(sides)
    return 1 / (high - low + 1) if low <= total <= high else 0.0
