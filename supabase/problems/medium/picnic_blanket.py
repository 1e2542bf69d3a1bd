"""Picnic Blanket

`lawn` is a non-empty rectangular grid of comfort scores, which may be negative. A blanket
covers exactly `size` by `size` cells, and `size` is from 1 to the lawn's shorter side. Return
the `[row, column]` (from 0) of the top left cell of the placement with the highest total. On a
tie, choose the smallest row, then the smallest column.
"""

TOPICS = ["grids", "searching"]

IDEA = (
    "List every possible top left corner, row by row, and score each by adding up the slices under the blanket. "
    "`max` returns the first of equal scores, which settles ties correctly. Each placement costs `size * size` "
    "additions."
)

HINTS = [
    "Try every top left corner at which the blanket fits.",
    "Scan the corners in reading order, sum each square, and replace the best only when strictly beaten.",
]

PUBLIC = [
    ([[1, 0, 2], [0, 3, 4]], 2, [0, 1]),
    ([[1, 2], [9, 3]], 1, [1, 0]),
]

HIDDEN = [
    ([[-4]], 1, [0, 0]),
    ([[1, 1, 1], [1, 1, 1], [1, 1, 1]], 2, [0, 0]),
    ([[-5, -2], [-3, -1]], 1, [1, 1]),
    ([[0, 7], [7, 0]], 1, [0, 1]),
    ([[1, 2], [3, 4]], 2, [0, 0]),
    ([[9, -9, 0], [0, 2, 2], [0, 2, 2]], 2, [1, 1]),
    ([[1, 1], [0, 0], [2, 2], [3, -1]], 2, [2, 0]),
    ([[1, 0, 0, 0], [0, 1, 1, 0], [0, 1, 1, 3], [0, 0, 2, 0]], 3, [1, 1]),
    ([[-1, -2, -3, 0, -1], [-4, -1, -2, -1, 0]], 2, [0, 3]),
]


def picnic_blanket(lawn: list[list[int]], size: int) -> list[int]:
    def comfort(corner: list[int]) -> int:
        top, left = corner
        return sum(sum(row[left : left + size]) for row in lawn[top : top + size])

    corners = [[r, c] for r in range(len(lawn) - size + 1) for c in range(len(lawn[0]) - size + 1)]
    return max(corners, key=comfort)


def wrong(lawn: list[list[int]], size: int) -> list[int]:
    # Keeps the last of the tied placements.
    def comfort(corner: list[int]) -> int:
        top, left = corner
        return sum(sum(row[left : left + size]) for row in lawn[top : top + size])

    corners = [[r, c] for r in range(len(lawn) - size + 1) for c in range(len(lawn[0]) - size + 1)]
    return max(reversed(corners), key=comfort)
