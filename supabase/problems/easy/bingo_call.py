"""Bingo Call

`card` is a non-empty rectangular grid of different numbers. The numbers in `calls` are called
in order; they may repeat or be missing from the card. Return the called number that first
completes a whole row or a whole column, or `None` if none does. Diagonals do not count.
"""

TOPICS = ["grids", "simulation"]

IDEA = (
    "Make a set of the numbers that each row and each column still needs. Every call is removed from all "
    "the sets, and the first call to empty one wins. Each call costs one step per row and column."
)

HINTS = [
    "Treat rows and columns alike: `zip(*card)` gives the columns.",
    "Keep a set for each line, and remove each call until one set is empty.",
]

PUBLIC = [
    ([[1, 2], [3, 4]], [3, 9, 4, 1], 4),
    ([[1, 2], [3, 4]], [1, 4], None),
]

HIDDEN = [
    ([[5]], [], None),
    ([[5]], [2, 5], 5),
    ([[1, 2], [3, 4]], [2, 4, 1], 4),
    ([[1, 2], [3, 4]], [1, 1, 1], None),
    ([[7, 8, 9]], [8, 7, 9], 8),
    ([[1, 2, 3], [4, 5, 6], [7, 8, 9]], [1, 5, 9, 3, 7, 2], 2),
    ([[1, 2], [3, 4], [5, 6]], [5, 1, 8, 3, 2], 3),
    ([[0, 6], [2, 9]], [6, 0, 2], 0),
]


def bingo_call(card: list[list[int]], calls: list[int]) -> int | None:
    lines = [set(row) for row in card]
    lines += [set(column) for column in zip(*card, strict=True)]
    for call in calls:
        for line in lines:
            line.discard(call)
            if not line:
                return call
    return None


def wrong(card: list[list[int]], calls: list[int]) -> int | None:
    # Forgets the columns.
    lines = [set(row) for row in card]
    for call in calls:
        for line in lines:
            line.discard(call)
            if not line:
                return call
    return None
