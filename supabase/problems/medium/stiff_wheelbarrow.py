"""Stiff Wheelbarrow

`garden` is a rectangular grid of path `.` and flowers `#`, with 1 to 12 rows and columns. A
wheelbarrow goes from the top left cell to the bottom right, both path, stepping right or down
and never onto flowers. Return the number of routes that change direction at most `turns` times
(0 or more). The first step is not a change, and a one-cell garden has one route.
"""

from functools import cache

TOPICS = ["recursion", "grids"]

IDEA = (
    "The routes that remain depend only on the cell, the direction of the last step and the turns left. Cache"
    " a recursive count on those values. That gives O(rows * columns * turns) states with two steps each."
)

HINTS = [
    "Besides the cell, what must you know to count the rest of a route?",
    "Cache a function of the row, the column, the last direction and the turns left.",
]

PUBLIC = [
    (["...", "#..", "..."], 2, 2),
    (["...", ".#.", "..."], 3, 2),
]

HIDDEN = [
    (["."], 0, 1),
    (["...."], 0, 1),
    ([".", ".", "."], 0, 1),
    (["..", ".."], 0, 0),
    (["...", "...", "..."], 1, 2),
    (["...", "...", "..."], 2, 4),
    ([".#", "#."], 5, 0),
    (["....", ".#..", "...#", "...."], 3, 4),
    (["......", "......", "......", "......", "......", "......"], 4, 90),
    (
        [
            "............",
            "............",
            "............",
            "............",
            "............",
            "............",
            "............",
            "............",
            "............",
            "............",
            "............",
            "............",
        ],
        15,
        689460,
    ),
]


def stiff_wheelbarrow(garden: list[str], turns: int) -> int:
    rows, columns = len(garden), len(garden[0])

    @cache
    def routes(row: int, column: int, last: str, left: int) -> int:
        if left < 0 or row == rows or column == columns or garden[row][column] == "#":
            return 0
        if (row, column) == (rows - 1, columns - 1):
            return 1
        right = routes(row, column + 1, "right", left - (last == "down"))
        down = routes(row + 1, column, "down", left - (last == "right"))
        return right + down

    return routes(0, 0, "", turns)


def wrong(garden: list[str], turns: int) -> int:
    # Starts facing right, so a first step down costs a turn.
    rows, columns = len(garden), len(garden[0])

    @cache
    def routes(row: int, column: int, last: str, left: int) -> int:
        if left < 0 or row == rows or column == columns or garden[row][column] == "#":
            return 0
        if (row, column) == (rows - 1, columns - 1):
            return 1
        right = routes(row, column + 1, "right", left - (last == "down"))
        down = routes(row + 1, column, "down", left - (last == "right"))
        return right + down

    return routes(0, 0, "right", turns)
