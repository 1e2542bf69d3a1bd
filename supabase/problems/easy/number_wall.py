"""Number Wall

In a number wall, one brick sits on top of each two neighbouring bricks and shows their sum.
Given a `row` of at least one brick, return the row just above it, from left to right. It is one
brick shorter, so above a single brick is an empty list.
"""

TOPICS = ["lists", "numbers"]
FIRST_STEP = True
IDEA = (
    "The new brick at position `i` rests on the old bricks at `i` and `i + 1`. Stop the loop one position early, "
    "because the last brick has no neighbour on its right. That is one addition for each new brick."
)

HINTS = [
    "Every brick except the two at the ends is used twice.",
    "For each `i` in `range(len(row) - 1)`, append `row[i] + row[i + 1]`.",
]

PUBLIC = [
    ([1, 2, 3], [3, 5]),
    ([4, 6], [10]),
]

HIDDEN = [
    ([9], []),
    ([0, 0], [0]),
    ([1, 1, 1, 1], [2, 2, 2]),
    ([1, 3, 3, 1], [4, 6, 4]),
    ([5, 0, 5], [5, 5]),
    ([10, 20, 30, 40, 50], [30, 50, 70, 90]),
    ([2, 7, 2, 9], [9, 9, 11]),
    ([8, 1, 4], [9, 5]),
]


def number_wall(row: list[int]) -> list[int]:
    above = []
    for i in range(len(row) - 1):
        above.append(row[i] + row[i + 1])
    return above


def wrong(row: list[int]) -> list[int]:
    # Uses index, which finds the wrong brick when two are equal.
    above = []
    for brick in row[:-1]:
        above.append(brick + row[row.index(brick) + 1])
    return above
