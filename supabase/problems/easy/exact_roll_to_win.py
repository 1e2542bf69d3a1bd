"""Exact Roll to Win

Your counter starts on square 0 of a board whose last square is `finish` (1 or more). For each
of the dice `rolls`, in order, you move forward that many squares. If a roll would take you past
`finish`, you stay where you are for that turn. Return the square you end on. There may be no
rolls.
"""

TOPICS = ["lists", "simulation"]
FIRST_STEP = True
IDEA = (
    "Look before you move: work out where the roll would land, and go there only if it is still on the board. A "
    "roll that is too big is skipped, but a later, smaller one may still fit. It takes one step for each roll."
)

HINTS = [
    "A roll that is too big does not end the game.",
    "Add a roll only when `square + roll <= finish`.",
]

PUBLIC = [
    ([3, 4], 10, 7),
    ([6, 3, 5], 10, 9),
]

HIDDEN = [
    ([], 5, 0),
    ([6], 5, 0),
    ([5], 5, 5),
    ([4, 4, 1], 5, 5),
    ([2, 3, 1], 5, 5),
    ([6, 6, 6, 2], 15, 14),
    ([6, 5, 1], 1, 1),
    ([1, 1, 1], 20, 3),
    ([5, 6, 2, 4, 1], 9, 8),
]


def exact_roll_to_win(rolls: list[int], finish: int) -> int:
    square = 0
    for roll in rolls:
        if square + roll <= finish:
            square += roll
    return square


def wrong(rolls: list[int], finish: int) -> int:
    # Gives up at the first roll that is too big.
    square = 0
    for roll in rolls:
        if square + roll > finish:
            break
        square += roll
    return square
