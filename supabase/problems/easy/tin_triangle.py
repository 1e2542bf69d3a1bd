"""Tin Triangle

A shop stacks tins in a triangle: 1 in the top row, 2 in the next, then 3, and so on. It builds
the tallest complete triangle it can from `tins` tins (0 to 100000000). Return
`[rows, tins_left_over]`.
"""

TOPICS = ["numbers", "simulation"]

IDEA = (
    "Build the triangle from the top down. The next row needs `rows + 1` tins, so keep taking rows away while "
    "`tins > rows`; what remains is left over. That is one step per row, about the square root of `2 * tins` in "
    "all."
)

HINTS = [
    "Add rows for as long as you can afford the next one.",
    "While at least `rows + 1` tins remain, add a row and subtract its size.",
]

PUBLIC = [
    (8, [3, 2]),
    (11, [4, 1]),
]

HIDDEN = [
    (0, [0, 0]),
    (1, [1, 0]),
    (2, [1, 1]),
    (3, [2, 0]),
    (6, [3, 0]),
    (9, [3, 3]),
    (5049, [99, 99]),
    (5050, [100, 0]),
    (100000000, [14141, 8989]),
]


def tin_triangle(tins: int) -> list[int]:
    rows = 0
    while tins > rows:
        rows += 1
        tins -= rows
    return [rows, tins]


def wrong(tins: int) -> list[int]:
    # Skips a last row that fits exactly.
    rows = 0
    while tins > rows + 1:
        rows += 1
        tins -= rows
    return [rows, tins]
