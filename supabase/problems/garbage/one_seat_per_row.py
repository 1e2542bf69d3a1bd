"""One Seat per Row

`seats` is a rectangular grid, given as a list of one or more rows. Return the list of the
numbers in `column` (counted from 0), from the first row to the last. That column exists.
"""

TOPICS = ["grids", "lists"]

IDEA = (
    "A column is the item at the same index in every row. A list comprehension collects them, with one "
    "step for each row."
)

HINTS = [
    "Take one item from each row.",
    "Collect `row[column]` for every row.",
]

PUBLIC = [
    ([[1, 2], [3, 4]], 0, [1, 3]),
    ([[5, 6, 7], [8, 9, 1]], 2, [7, 1]),
]

HIDDEN = [
    ([[4]], 0, [4]),
    ([[1, 2, 3]], 1, [2]),
    ([[1], [2], [3]], 0, [1, 2, 3]),
    ([[1, 2], [3, 4]], 1, [2, 4]),
    ([[0, 7], [0, 8], [0, 9]], 0, [0, 0, 0]),
    ([[1, 2, 3], [4, 5, 6], [7, 8, 9]], 1, [2, 5, 8]),
    ([[9, 8, 7, 6]], 3, [6]),
    ([[2, 5], [5, 1], [3, 3]], 1, [5, 1, 3]),
]


def one_seat_per_row(seats: list[list[int]], column: int) -> list[int]:
    return [row[column] for row in seats]


def wrong(seats: list[list[int]], column: int) -> list[int]:
    # Returns a row instead of a column.
    return seats[column]
