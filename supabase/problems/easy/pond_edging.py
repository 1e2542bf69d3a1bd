"""Pond Edging

`garden` is a non-empty rectangular grid, one string per row, of water `~` and soil `.`. Each of
the four sides of a water cell needs one edging stone, unless it is shared with another water
cell. Sides on the garden's border need one too. Return the total number of stones.
"""

TOPICS = ["grids", "counting"]

IDEA = (
    "Put the positions of the water cells in a set. Each of a cell's four neighbours that is not in the "
    "set costs one stone, which covers the border too. The time is linear in the grid's size."
)

HINTS = [
    "Check the four sides of each water cell.",
    "Keep the water positions in a set, and count the neighbours that are not in it.",
]

PUBLIC = [
    (["...", ".~.", "..."], 4),
    (["~~", "~."], 8),
]

HIDDEN = [
    (["."], 0),
    (["~"], 4),
    (["~~", "~~"], 8),
    (["~.~"], 8),
    (["~.", ".~"], 8),
    (["~~~", "~.~", "~~~"], 16),
    (["~", "~", "~"], 8),
    ([".~.", "~~~", ".~."], 12),
]


def pond_edging(garden: list[str]) -> int:
    water = {(r, c) for r, row in enumerate(garden) for c, cell in enumerate(row) if cell == "~"}
    stones = 0
    for r, c in water:
        for neighbour in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if neighbour not in water:
                stones += 1
    return stones


def wrong(garden: list[str]) -> int:
    # Assumes that each cell after the first shares exactly one side.
    cells = sum(row.count("~") for row in garden)
    return 2 * cells + 2 if cells else 0
