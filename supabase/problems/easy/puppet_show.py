"""Puppet Show

`heights` is a rectangular grid of the positive heights of an audience, front row first, with at
least one row and one column. A child can see the stage only when strictly taller than everyone
in front of them in the same column. Return how many children can see.
"""

TOPICS = ["grids"]

IDEA = (
    "`zip(*heights)` gives the columns, each from front to back. Going along a column, keep the tallest height so "
    "far and count each child who beats it. Every child is looked at once."
)

HINTS = [
    "Handle each column on its own.",
    "Walk down a column with the tallest height so far, and count each new record.",
]

PUBLIC = [
    ([[3, 5], [4, 5]], 3),
    ([[2], [3], [1]], 2),
]

HIDDEN = [
    ([[4]], 1),
    ([[3, 1, 2]], 3),
    ([[9], [1], [5]], 1),
    ([[2, 2], [2, 2]], 2),
    ([[1, 1], [2, 2], [3, 3]], 6),
    ([[5, 1, 4], [2, 3, 4], [4, 2, 6]], 5),
    ([[9, 8], [7, 6], [5, 4]], 2),
    ([[1, 6], [4, 2], [2, 3], [4, 7]], 4),
]


def puppet_show(heights: list[list[int]]) -> int:
    count = 0
    for column in zip(*heights, strict=True):
        tallest = 0
        for height in column:
            count += height > tallest
            tallest = max(tallest, height)
    return count


def wrong(heights: list[list[int]]) -> int:
    # Compares only with the child directly in front.
    count = 0
    for column in zip(*heights, strict=True):
        tallest = 0
        for height in column:
            count += height > tallest
            tallest = height
    return count
