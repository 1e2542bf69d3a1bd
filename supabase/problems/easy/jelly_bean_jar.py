"""Jelly Bean Jar

A jar holds `beans` jelly beans, and people made these `guesses`. Return the guess that is
closest to the real number, whether it is too high or too low. If two are equally close, return
the one that comes first in the list. There is at least one guess.
"""

TOPICS = ["lists", "searching"]
FIRST_STEP = True
IDEA = (
    "Treat the first guess as the best so far, and replace it whenever you meet a closer one. `abs(guess - "
    "beans)` measures how far off a guess is, and using `<` lets the earlier guess keep a tie. The list is read "
    "once."
)

HINTS = [
    "`abs(guess - beans)` is how far off a guess is.",
    "Start with the first guess as the best, and replace it only with one that is closer.",
]

PUBLIC = [
    ([30, 48, 60], 50, 48),
    ([10, 22, 90], 20, 22),
]

HIDDEN = [
    ([5], 100, 5),
    ([12, 8], 10, 12),
    ([8, 12], 10, 8),
    ([1, 50, 99], 50, 50),
    ([200, 150, 101], 100, 101),
    ([7, 7, 7], 3, 7),
    ([40, 90, 55, 45], 50, 55),
    ([900, 800], 1, 800),
    ([19, 25, 30], 20, 19),
]


def jelly_bean_jar(guesses: list[int], beans: int) -> int:
    best = guesses[0]
    for guess in guesses:
        if abs(guess - beans) < abs(best - beans):
            best = guess
    return best


def wrong(guesses: list[int], beans: int) -> int:
    # Gives a tie to the later guess.
    best = guesses[0]
    for guess in guesses:
        if abs(guess - beans) <= abs(best - beans):
            best = guess
    return best
