"""Falling Fruit

`tree` is a non-empty rectangular grid, top row first, of air `.`, fixed branches `#` and fruit,
shown as letters. Every fruit falls straight down until it rests on the bottom of the grid, a
branch or another resting fruit. Return the final grid as a list of strings.
"""

TOPICS = ["grids", "simulation"]

IDEA = (
    "Work up each column, remembering the lowest free cell. A branch moves that cell to just above itself, "
    "and a fruit drops into it. Every cell is visited once."
)

HINTS = [
    "Columns do not affect each other.",
    "Go up each column and track where the next fruit would land. A branch resets that place.",
]

PUBLIC = [
    (["ap", "..", ".#"], ["..", ".p", "a#"]),
    (["a", "b", ".", "."], [".", ".", "a", "b"]),
]

HIDDEN = [
    (["."], ["."]),
    (["a#b"], ["a#b"]),
    (["a", "#", "b", "."], ["a", "#", ".", "b"]),
    (["c.", ".d", "a.", ".."], ["..", "..", "c.", "ad"]),
    (["##", "..", "##"], ["##", "..", "##"]),
    (["abc", "...", "#.#", "d.e", "..."], ["...", "a.c", "#.#", "...", "dbe"]),
    (["z", ".", "a", ".", "#", ".", "m", "."], [".", ".", "z", "a", "#", ".", ".", "m"]),
    (["ab", "cd"], ["ab", "cd"]),
    (["p.q.", ".#r.", "s..t", ".u#."], ["....", ".#q.", "p.r.", "su#t"]),
]


def falling_fruit(tree: list[str]) -> list[str]:
    grid = [list(row) for row in tree]
    for column in range(len(grid[0])):
        landing = len(grid) - 1
        for row in reversed(range(len(grid))):
            cell = grid[row][column]
            if cell == "#":
                landing = row - 1
            elif cell != ".":
                grid[row][column] = "."
                grid[landing][column] = cell
                landing -= 1
    return ["".join(row) for row in grid]


def wrong(tree: list[str]) -> list[str]:
    # Erases a fruit that has nowhere to fall.
    grid = [list(row) for row in tree]
    for column in range(len(grid[0])):
        landing = len(grid) - 1
        for row in reversed(range(len(grid))):
            cell = grid[row][column]
            if cell == "#":
                landing = row - 1
            elif cell != ".":
                grid[landing][column] = cell
                grid[row][column] = "."
                landing -= 1
    return ["".join(row) for row in grid]
