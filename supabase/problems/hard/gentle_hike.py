"""Gentle Hike

`heights` is a non-empty rectangular grid of at most 100 heights, each from 0 to `10**6`. A
hiker walks from the top left cell to the bottom right, stepping up, down, left or right. Return
the smallest possible difference between the highest and lowest cells on the route, including
both ends.
"""

from heapq import heappop, heappush

TOPICS = ["grids", "graphs", "searching"]

IDEA = (
    "Try each height no greater than the start's as a `floor`, and ban the cells below it. A heap then always "
    "extends the route with the lowest peak so far, so it reaches the goal, if it can, with the lowest possible "
    "peak; the least `peak - floor` is the answer. With one search per floor, n cells cost O(n^2 log n)."
)

HINTS = [
    "Suppose that you knew the lowest height the route may use.",
    (
        "For each possible floor, search with a heap for the route with the lowest peak among cells at or "
        "above it. Keep the best peak minus floor."
    ),
]

PUBLIC = [
    ([[3, 9], [4, 5]], 2),
    ([[5, 1, 5], [6, 7, 5]], 2),
]

HIDDEN = [
    ([[8]], 0),
    ([[4, 1, 9, 6]], 8),
    ([[9], [5], [2]], 7),
    ([[2, 2], [2, 2]], 0),
    ([[5, 5, 5], [0, 0, 6], [5, 5, 5], [4, 9, 9], [5, 5, 5]], 2),
    ([[5, 3, 3], [6, 20, 3], [6, 6, 1]], 4),
    ([[5, 4, 9], [7, 9, 9], [7, 7, 8]], 3),
    ([[0, 1000000], [999999, 7]], 999999),
    ([[5, 0, 5, 6, 5], [5, 0, 5, 9, 5], [6, 5, 7, 0, 5]], 2),
    (
        [
            [40, 43, 52, 14, 35, 9, 42, 28],
            [47, 2, 16, 36, 9, 41, 26, 17],
            [15, 28, 47, 19, 50, 34, 24, 20],
            [50, 15, 39, 16, 52, 41, 36, 37],
            [46, 16, 45, 27, 15, 9, 9, 15],
            [3, 31, 12, 52, 45, 44, 49, 7],
            [27, 7, 46, 38, 36, 40, 50, 13],
            [12, 50, 41, 38, 41, 50, 12, 33],
        ],
        37,
    ),
]


def gentle_hike(heights: list[list[int]]) -> int:
    cells = {(r, c): height for r, row in enumerate(heights) for c, height in enumerate(row)}
    goal = max(cells)
    spreads = []
    for floor in {height for height in cells.values() if height <= heights[0][0]}:
        unseen = {spot for spot, height in cells.items() if height >= floor} - {(0, 0)}
        heap = [(heights[0][0], 0, 0)]
        while heap:
            peak, r, c = heappop(heap)
            if (r, c) == goal:
                spreads.append(peak - floor)
                break
            for spot in unseen & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}:
                unseen.remove(spot)
                heappush(heap, (max(peak, cells[spot]), *spot))
    return min(spreads)


def wrong(heights: list[list[int]]) -> int:
    # Walks only right and down.
    cells = {(r, c): height for r, row in enumerate(heights) for c, height in enumerate(row)}
    goal = max(cells)
    spreads = []
    for floor in {height for height in cells.values() if height <= heights[0][0]}:
        unseen = {spot for spot, height in cells.items() if height >= floor} - {(0, 0)}
        heap = [(heights[0][0], 0, 0)]
        while heap:
            peak, r, c = heappop(heap)
            if (r, c) == goal:
                spreads.append(peak - floor)
                break
            for spot in unseen & {(r + 1, c), (r, c + 1)}:
                unseen.remove(spot)
                heappush(heap, (max(peak, cells[spot]), *spot))
    return min(spreads)
