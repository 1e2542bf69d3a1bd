"""Torch Beam

`room` is a non-empty rectangular grid of empty cells `.` and two-sided mirrors. A mirror `R`
turns a beam a quarter turn to the beam's own right, and `L` to its own left. Each time it turns
a beam, a mirror flips to the other kind. A beam enters the top left cell heading right, so a
mirror there turns it too. It always leaves the grid in the end. Return how many different cells
it visits, mirrors included.
"""

TOPICS = ["grids", "simulation"]

IDEA = (
    "Keep the beam's cell and its direction as a pair of row and column steps. A quarter turn swaps the two "
    "steps and negates one, and a set collects the cells. The time is proportional to the length of the "
    "beam's path."
)

HINTS = [
    "Copy the grid into lists, so that the mirrors can change.",
    "With rows counted downwards, a right turn takes `(dr, dc)` to `(dc, -dr)`, and a left turn to `(-dc, dr)`.",
]

PUBLIC = [
    ([".R.", "...", ".L."], 5),
    (["..R", ".RR"], 5),
]

HIDDEN = [
    (["."], 1),
    (["L..", "..."], 1),
    (["R", ".", "."], 3),
    (["...."], 4),
    (["..R..", ".RR..", "....."], 5),
    ([".R..", "RR..", "...."], 4),
    ([".RR.", ".LL.", "...."], 6),
    (["..R...", "..LR..", "..RR..", "......"], 8),
    (["..R..", ".....", "L.R..", ".....", "L.L.."], 13),
    ([".R...", ".L.R.", ".....", ".R.R."], 11),
]


def torch_beam(room: list[str]) -> int:
    grid = [list(line) for line in room]
    row, column, down, across = 0, 0, 0, 1
    lit = set()
    while 0 <= row < len(grid) and 0 <= column < len(grid[0]):
        lit.add((row, column))
        if grid[row][column] == "R":
            down, across = across, -down
            grid[row][column] = "L"
        elif grid[row][column] == "L":
            down, across = -across, down
            grid[row][column] = "R"
        row += down
        column += across
    return len(lit)


def wrong(room: list[str]) -> int:
    # Never flips the mirrors.
    grid = [list(line) for line in room]
    row, column, down, across = 0, 0, 0, 1
    lit = set()
    while 0 <= row < len(grid) and 0 <= column < len(grid[0]):
        lit.add((row, column))
        if grid[row][column] == "R":
            down, across = across, -down
        elif grid[row][column] == "L":
            down, across = -across, down
        row += down
        column += across
    return len(lit)
