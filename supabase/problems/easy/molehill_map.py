"""Molehill Map

`lawn` is a non-empty rectangular grid, one string per row, of molehills `*` and grass `.`.
Return it in the same form, with each `.` replaced by the digit that counts the molehills among
its up to eight neighbours, diagonals included. Molehills stay as they are.
"""

TOPICS = ["grids", "counting"]

IDEA = (
    "For each grass cell, slice out the rows and columns within one step of it and count the molehills "
    "there. Starting the slices at 0 or more stops them from wrapping round. Each cell costs constant "
    "work, so the time is linear in the grid's size."
)

HINTS = [
    "Look at the 3 by 3 block around each grass cell.",
    "Stay inside the grid: an index of -1 means the far side.",
]

PUBLIC = [
    (["..*", "..."], ["01*", "011"]),
    (["*.*."], ["*2*1"]),
]

HIDDEN = [
    (["."], ["0"]),
    (["*"], ["*"]),
    (["...", ".*.", "..."], ["111", "1*1", "111"]),
    (["***", "*.*", "***"], ["***", "*8*", "***"]),
    (["*", ".", ".", "."], ["*", "1", "0", "0"]),
    (["*.", ".*"], ["*2", "2*"]),
    (["..", ".."], ["00", "00"]),
    ([".*..", "...*", "*..."], ["1*21", "222*", "*111"]),
]


def molehill_map(lawn: list[str]) -> list[str]:
    result = []
    for r, row in enumerate(lawn):
        near_rows = lawn[max(r - 1, 0) : r + 2]
        line = ""
        for c, cell in enumerate(row):
            hills = sum(near[max(c - 1, 0) : c + 2].count("*") for near in near_rows)
            line += "*" if cell == "*" else str(hills)
        result.append(line)
    return result


def wrong(lawn: list[str]) -> list[str]:
    # Starts a slice at -1 in the first column.
    result = []
    for r, row in enumerate(lawn):
        near_rows = lawn[max(r - 1, 0) : r + 2]
        line = ""
        for c, cell in enumerate(row):
            hills = sum(near[c - 1 : c + 2].count("*") for near in near_rows)
            line += "*" if cell == "*" else str(hills)
        result.append(line)
    return result
