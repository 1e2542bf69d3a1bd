"""Squirrel Dash

Along a branch lie `piles` of acorns, each `[position, count]`, at distinct positions in
ascending order. A squirrel begins at `start` and may run a total distance of at most
`steps`, turning whenever it likes. It collects every pile it reaches, including one at
`start`. Return the most acorns it can collect. Positions and `steps` can be as large as a
billion.
"""

TOPICS = ["lists", "searching"]

IDEA = (
    "The squirrel always collects a run of neighbouring piles, and the distance needed is the trip to the run's "
    "nearer end plus its width. Slide a window along the piles, adding one on the right and dropping piles from "
    "the left while it needs more than `steps`, and keep the best total. Each pile enters and leaves at most "
    "once, so the cost is O(n)."
)

HINTS = [
    "The squirrel collects a consecutive run of piles, and never needs to turn twice.",
    "Slide a window over the piles: it costs its width plus the distance from start to its nearer end.",
]

PUBLIC = [
    ([[2, 4], [6, 3], [8, 5]], 5, 3, 8),
    ([[4, 2], [7, 6], [20, 9]], 5, 4, 8),
]

HIDDEN = [
    ([], 0, 5, 0),
    ([[3, 7]], 3, 0, 7),
    ([[9, 7]], 3, 5, 0),
    ([[1, 5], [6, 5]], 5, 6, 10),
    ([[1, 5], [6, 4]], 5, 5, 5),
    ([[0, 1], [1, 2], [2, 3]], 10, 9, 5),
    ([[0, 9], [4, 1], [5, 1], [6, 1], [10, 8]], 5, 7, 12),
    ([[0, 3], [1000000000, 4]], 400000000, 1000000000, 4),
    ([[1, 1], [2, 1], [3, 1], [4, 1]], 2, 100, 4),
    ([[0, 6], [8, 2], [11, 3], [13, 4]], 10, 8, 9),
]


def squirrel_dash(piles: list[list[int]], start: int, steps: int) -> int:
    def cost(low: int, high: int) -> int:
        return high - low + min(abs(start - low), abs(start - high))

    best = total = left = 0
    for right, (position, count) in enumerate(piles):
        total += count
        while left <= right and cost(piles[left][0], position) > steps:
            total -= piles[left][1]
            left += 1
        best = max(best, total)
    return best


def wrong(piles: list[list[int]], start: int, steps: int) -> int:
    # Always runs to the left end first.
    def cost(low: int, high: int) -> int:
        return high - low + abs(start - low)

    best = total = left = 0
    for right, (position, count) in enumerate(piles):
        total += count
        while left <= right and cost(piles[left][0], position) > steps:
            total -= piles[left][1]
            left += 1
        best = max(best, total)
    return best
