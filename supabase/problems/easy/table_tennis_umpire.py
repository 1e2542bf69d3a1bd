"""Table Tennis Umpire

A table tennis player has won if they have at least 11 points and are at least 2 points ahead.
Given the points of the `left` and `right` players, return `"left"` or `"right"` for the one who
has won, or `"play on"` if neither has.
"""

TOPICS = ["numbers"]
FIRST_STEP = True
IDEA = (
    "Winning needs two things to be true at once, which is what `and` checks. Ask the question for each player in "
    "turn, and if both answers are no, the game goes on. It takes at most four comparisons."
)

HINTS = [
    "A player needs both enough points and a big enough lead.",
    "The left player has won when `left >= 11 and left - right >= 2`.",
]

PUBLIC = [
    (11, 7, "left"),
    (10, 11, "play on"),
    (3, 11, "right"),
]

HIDDEN = [
    (0, 0, "play on"),
    (10, 2, "play on"),
    (11, 9, "left"),
    (11, 10, "play on"),
    (12, 10, "left"),
    (13, 15, "right"),
    (14, 14, "play on"),
    (9, 11, "right"),
    (4, 10, "play on"),
    (20, 21, "play on"),
]


def table_tennis_umpire(left: int, right: int) -> str:
    if left >= 11 and left - right >= 2:
        return "left"
    elif right >= 11 and right - left >= 2:
        return "right"
    else:
        return "play on"


def wrong(left: int, right: int) -> str:
    # Lets a player win only with exactly 11 points.
    if left == 11 and left - right >= 2:
        return "left"
    elif right == 11 and right - left >= 2:
        return "right"
    else:
        return "play on"
