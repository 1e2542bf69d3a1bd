"""Rock Pools

`rocks` is a non-empty rectangular grid of at most 100 heights, each from 0 to `10**6`. The tide
covers them all, then goes out. Water flows between cells that share a side, and drains away
over the edge of the grid, so cells on the edge keep none. Return the total depth of the water
left over all of the cells.
"""

from heapq import heapify, heappop, heappush

TOPICS = ["grids", "graphs"]

IDEA = (
    "Work inwards from the edge, always from the cell with the lowest water level. That cell is the easiest "
    "way out for each unvisited neighbour, whose level is the higher of that level and its own rock. With a "
    "heap, n cells take O(n log n) time."
)

HINTS = [
    "A cell's water level is set by the highest rock on its best route to the edge.",
    "Put the edge cells in a heap. Pop the lowest level, and push each new neighbour at `max(level, its height)`.",
]

PUBLIC = [
    ([[0, 5, 0], [4, 1, 6], [0, 7, 0]], 3),
    ([[5, 5, 5, 5], [5, 1, 4, 2], [5, 5, 5, 5]], 3),
]

HIDDEN = [
    ([[3]], 0),
    ([[4, 0, 4], [4, 0, 4]], 0),
    ([[1, 1, 1], [1, 9, 1], [1, 1, 1]], 0),
    ([[6, 6, 6, 6], [6, 1, 2, 6], [6, 3, 0, 6], [6, 6, 5, 6]], 14),
    ([[9, 9, 9, 9, 9], [9, 1, 1, 1, 9], [9, 9, 9, 1, 9], [2, 1, 1, 1, 9], [9, 9, 9, 9, 9]], 7),
    ([[8, 8, 8, 8, 8], [8, 2, 6, 1, 3], [8, 8, 8, 8, 8]], 6),
    (
        [
            [3, 3, 3, 3, 3, 3, 3],
            [3, 0, 7, 7, 7, 0, 3],
            [3, 0, 7, 1, 7, 0, 3],
            [3, 0, 7, 7, 7, 0, 3],
            [3, 3, 3, 3, 3, 3, 3],
        ],
        24,
    ),
    ([[0, 1000000, 1000000, 0], [1000000, 0, 5, 999999], [0, 1000000, 1000000, 0]], 1999993),
    ([[7, 4, 8, 6, 9, 5], [6, 2, 1, 7, 3, 8], [9, 5, 8, 2, 0, 6], [5, 1, 3, 9, 4, 7], [8, 6, 7, 5, 8, 2]], 26),
]


def rock_pools(rocks: list[list[int]]) -> int:
    rows, columns = len(rocks), len(rocks[0])
    inner = {(r, c) for r in range(1, rows - 1) for c in range(1, columns - 1)}
    shore = [(rocks[r][c], r, c) for r in range(rows) for c in range(columns) if (r, c) not in inner]
    heapify(shore)
    water = 0
    while shore:
        level, row, column = heappop(shore)
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if (r, c) in inner:
                inner.remove((r, c))
                water += max(0, level - rocks[r][c])
                heappush(shore, (max(level, rocks[r][c]), r, c))
    return water


def wrong(rocks: list[list[int]]) -> int:
    # Passes on the height of the rock instead of the level of the water.
    rows, columns = len(rocks), len(rocks[0])
    inner = {(r, c) for r in range(1, rows - 1) for c in range(1, columns - 1)}
    shore = [(rocks[r][c], r, c) for r in range(rows) for c in range(columns) if (r, c) not in inner]
    heapify(shore)
    water = 0
    while shore:
        level, row, column = heappop(shore)
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if (r, c) in inner:
                inner.remove((r, c))
                water += max(0, level - rocks[r][c])
                heappush(shore, (rocks[r][c], r, c))
    return water
