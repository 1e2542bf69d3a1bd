"""Marble Run

`board` is a non-empty rectangular grid, top row first. A marble enters the top row at `column`
(from 0). In each row, the one cell it enters sends it on to the next row: `<` one column left,
`>` one right, `.` straight down. A `#` cell traps it, as does leaving either side. Return the
column where it drops out of the bottom, or `None` if trapped.
"""

TOPICS = ["grids", "simulation"]

IDEA = (
    "Follow the marble row by row, keeping only its column. A `#` ends the run; otherwise a small dict turns the "
    "cell into a move of -1, 0 or 1, and the new column must still be on the board. That is one step per row."
)

HINTS = [
    "The marble reads exactly one cell in each row.",
    "For each row, stop at `#`, apply the shift, and check both sides before moving on.",
]

PUBLIC = [
    ([">..", ".>.", "..."], 0, 2),
    ([".<", "#."], 1, None),
]

HIDDEN = [
    (["."], 0, 0),
    (["#"], 0, None),
    (["<."], 0, None),
    ([".>"], 1, None),
    (["><", "><", "><"], 0, 1),
    (["..<", ".<#", "..#"], 2, 0),
    (["<..", "..>"], 0, None),
    ([">#.", "#>#", "##>", "..."], 0, None),
    ([">#..", "#>##", "##>#", "...."], 0, 3),
    (["...", "...", ".#."], 1, None),
]


def marble_run(board: list[str], column: int) -> int | None:
    for row in board:
        if row[column] == "#":
            return None
        column += {"<": -1, ".": 0, ">": 1}[row[column]]
        if not 0 <= column < len(row):
            return None
    return column


def wrong(board: list[str], column: int) -> int | None:
    # Does not check the left side.
    for row in board:
        if row[column] == "#":
            return None
        column += {"<": -1, ".": 0, ">": 1}[row[column]]
        if column >= len(row):
            return None
    return column
