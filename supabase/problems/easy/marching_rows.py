"""Marching Rows

A band of `players` musicians (1 to 1000) wants to march in rows that are all the same length,
with nobody left over. Return a list of every row length that works, smallest first. Rows of 1
count, and so does one row that holds everybody.
"""

TOPICS = ["numbers", "searching"]
FIRST_STEP = True
IDEA = (
    "Try every length from 1 up to the size of the band. A length works when dividing by it leaves no remainder, "
    "which `%` tells you. That is one test for each musician."
)

HINTS = [
    "A length works when `players % length` is 0.",
    "Try each length in `range(1, players + 1)` and append those that work.",
]

PUBLIC = [
    (6, [1, 2, 3, 6]),
    (7, [1, 7]),
]

HIDDEN = [
    (1, [1]),
    (2, [1, 2]),
    (4, [1, 2, 4]),
    (9, [1, 3, 9]),
    (12, [1, 2, 3, 4, 6, 12]),
    (16, [1, 2, 4, 8, 16]),
    (35, [1, 5, 7, 35]),
    (997, [1, 997]),
    (100, [1, 2, 4, 5, 10, 20, 25, 50, 100]),
]


def marching_rows(players: int) -> list[int]:
    lengths = []
    for length in range(1, players + 1):
        if players % length == 0:
            lengths.append(length)
    return lengths


def wrong(players: int) -> list[int]:
    # Always lists both 1 and the whole band, even when they are the same.
    lengths = [1]
    for length in range(2, players):
        if players % length == 0:
            lengths.append(length)
    return lengths + [players]
