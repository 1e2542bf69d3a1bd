"""Fold to the Moon

Each fold of a magic sheet of paper doubles its `thickness`. Return the fewest folds that make
it at least as thick as `goal`, or 0 if it is thick enough already. Both numbers are 1 or more.
"""

TOPICS = ["numbers", "simulation"]
FIRST_STEP = True
IDEA = (
    "Keep doubling while the paper is too thin, and count the folds as you go. Doubling grows very fast, so the "
    "loop is short: 30 folds turn 1 into more than a billion."
)

HINTS = [
    "Use a `while` loop, since you do not know the number of folds yet.",
    "While `thickness < goal`, double the thickness and add 1 to a counter.",
]

PUBLIC = [
    (1, 10, 4),
    (3, 20, 3),
]

HIDDEN = [
    (1, 1, 0),
    (9, 2, 0),
    (1, 8, 3),
    (5, 10, 1),
    (5, 11, 2),
    (7, 100, 4),
    (1, 1000, 10),
    (1, 1000000000, 30),
    (25, 100, 2),
]


def fold_to_the_moon(thickness: int, goal: int) -> int:
    folds = 0
    while thickness < goal:
        thickness *= 2
        folds += 1
    return folds


def wrong(thickness: int, goal: int) -> int:
    # Folds once more when the paper is exactly thick enough.
    folds = 0
    while thickness <= goal:
        thickness *= 2
        folds += 1
    return folds
