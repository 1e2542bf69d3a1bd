"""Turn the Quilt

`quilt` is a rectangular grid of patch numbers, listed from the top row down, with at least one
row and one column. Return the grid after `turns` quarter turns clockwise. `turns` is from 0 to
1000000000.
"""

TOPICS = ["grids"]

IDEA = (
    "Four quarter turns change nothing, so only `turns % 4` are needed. One clockwise turn reverses the order of "
    "the rows, then uses `zip` to make the columns into rows. Each patch is moved at most three times."
)

HINTS = [
    "Four quarter turns change nothing.",
    "Do this `turns % 4` times: reverse the order of the rows, then transpose with `zip`.",
]

PUBLIC = [
    ([[1, 2], [3, 4]], 1, [[3, 1], [4, 2]]),
    ([[1, 2, 3]], 2, [[3, 2, 1]]),
]

HIDDEN = [
    ([[7]], 3, [[7]]),
    ([[1, 2], [3, 4]], 0, [[1, 2], [3, 4]]),
    ([[1, 2, 3]], 1, [[1], [2], [3]]),
    ([[1], [2], [3]], 1, [[3, 2, 1]]),
    ([[1, 2, 3], [4, 5, 6]], 3, [[3, 6], [2, 5], [1, 4]]),
    ([[1, 2, 3], [4, 5, 6]], 6, [[6, 5, 4], [3, 2, 1]]),
    ([[1, 2], [3, 4], [5, 6]], 1000000000, [[1, 2], [3, 4], [5, 6]]),
    ([[1, 2, 3], [4, 5, 6], [7, 8, 9]], 999999997, [[7, 4, 1], [8, 5, 2], [9, 6, 3]]),
]


def turn_quilt(quilt: list[list[int]], turns: int) -> list[list[int]]:
    for _ in range(turns % 4):
        quilt = [list(row) for row in zip(*quilt[::-1], strict=True)]
    return quilt


def wrong(quilt: list[list[int]], turns: int) -> list[list[int]]:
    # Turns anticlockwise.
    for _ in range(-turns % 4):
        quilt = [list(row) for row in zip(*quilt[::-1], strict=True)]
    return quilt
