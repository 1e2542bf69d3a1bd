"""Arcade Score

An arcade machine shows at least `width` digits. Return `score` (0 or more) as a string, padded
on the left with zeros to that width. A longer score is shown whole.
"""

TOPICS = ["strings"]

IDEA = (
    "`str` turns the score into digits, and `zfill` adds zeros in front until there are enough. It never "
    "cuts anything off, and its time is linear in the length of the result."
)

HINTS = [
    "Turn the score into a string first.",
    "Strings have a `zfill` method.",
]

PUBLIC = [
    (42, 5, "00042"),
    (123, 3, "123"),
]

HIDDEN = [
    (0, 1, "0"),
    (0, 4, "0000"),
    (7, 2, "07"),
    (12345, 3, "12345"),
    (100, 6, "000100"),
    (10, 1, "10"),
    (999, 4, "0999"),
    (5050, 4, "5050"),
]


def arcade_score(score: int, width: int) -> str:
    return str(score).zfill(width)


def wrong(score: int, width: int) -> str:
    # Cuts off a score that is too long.
    return ("0" * width + str(score))[-width:]
