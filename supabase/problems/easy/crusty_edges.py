"""Crusty Edges

`tray` is a rectangular grid of brownie weights, with at least one row and one column. Return
the total weight of the brownies on its outer edge, counting each brownie once.
"""

TOPICS = ["grids"]

IDEA = (
    "The edge is the whole tray minus its inside, and slicing with `[1:-1]` in both directions gives the inside. "
    "On a thin tray those slices are empty, so no special case is needed. Each brownie is added at most twice."
)

HINTS = [
    "Take care with corners, and with trays only one brownie wide.",
    "Sum the whole grid, then subtract the inside: `row[1:-1]` for each row of `tray[1:-1]`.",
]

PUBLIC = [
    ([[1, 2, 3], [4, 5, 6], [7, 8, 9]], 40),
    ([[1, 2], [3, 4]], 10),
]

HIDDEN = [
    ([[5]], 5),
    ([[1, 2, 3]], 6),
    ([[1], [2], [3]], 6),
    ([[2, 2, 2], [3, 3, 3]], 15),
    ([[1, 1, 1, 1], [1, 9, 9, 1], [1, 1, 1, 1]], 10),
    ([[1, 2], [3, 4], [5, 6]], 21),
    ([[4, 1, 2], [3, 50, 6], [2, 70, 8], [5, 5, 1]], 37),
    ([[2, 2, 2, 2, 2], [2, 2, 2, 2, 2], [2, 2, 2, 2, 2], [2, 2, 2, 2, 2], [2, 2, 2, 2, 2]], 32),
]


def crusty_edges(tray: list[list[int]]) -> int:
    return sum(map(sum, tray)) - sum(sum(row[1:-1]) for row in tray[1:-1])


def wrong(tray: list[list[int]]) -> int:
    # Counts a single row or column twice.
    return sum(tray[0]) + sum(tray[-1]) + sum(row[0] + row[-1] for row in tray[1:-1])
