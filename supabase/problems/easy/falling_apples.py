"""Falling Apples

`crate` is a non-empty rectangular grid, one string per row from the top down. Each letter is an
apple and `.` is empty space. Every apple falls straight down until it rests on the floor or on
another apple. Return the final grid in the same form.
"""

TOPICS = ["grids", "simulation"]

IDEA = (
    "Columns do not affect each other, so turn the grid into columns with `zip`. In each, remove the gaps "
    "and pad the top with dots, then `zip` back into rows. The time is linear in the grid's size."
)

HINTS = [
    "Handle one column at a time; its apples keep their order.",
    "Remove a column's dots, then put as many back at the top.",
]

PUBLIC = [
    (["a.", ".b", ".."], ["..", "..", "ab"]),
    (["ab.", "c.."], ["a..", "cb."]),
]

HIDDEN = [
    (["."], ["."]),
    (["a"], ["a"]),
    (["a.b"], ["a.b"]),
    (["r", ".", "g", "."], [".", ".", "r", "g"]),
    (["zy", "ba"], ["zy", "ba"]),
    (["..", ".."], ["..", ".."]),
    (["rg.", "..g", "g.r"], ["...", "r.g", "ggr"]),
    (["abc", "...", "..."], ["...", "...", "abc"]),
]


def falling_apples(crate: list[str]) -> list[str]:
    columns = []
    for column in zip(*crate, strict=True):
        apples = "".join(column).replace(".", "")
        columns.append(apples.rjust(len(crate), "."))
    return ["".join(row) for row in zip(*columns, strict=True)]


def wrong(crate: list[str]) -> list[str]:
    # Sorts each column, which also reorders its apples.
    columns = []
    for column in zip(*crate, strict=True):
        apples = "".join(sorted(column)).replace(".", "")
        columns.append(apples.rjust(len(crate), "."))
    return ["".join(row) for row in zip(*columns, strict=True)]
