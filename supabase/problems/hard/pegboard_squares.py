"""Pegboard Squares

A board has `pegs` at distinct whole-number `[x, y]` positions, which may be negative.
Return how many different squares have a peg at all four corners. Squares may be tilted at
any angle, and other pegs may lie on or inside them. There are at most 40 pegs.
"""

from itertools import permutations

TOPICS = ["numbers", "counting"]

IDEA = (
    "Treat every ordered pair of pegs as one side of a square. Turning that side a quarter turn to the left gives "
    "the other two corners, which are looked up in a set. Each square is found once per side, so divide by 4. The "
    "cost is O(n^2)."
)

HINTS = [
    "Two neighbouring corners decide where the other two must be.",
    "Turn each ordered pair's side (dx, dy) into (-dy, dx) and look up both corners; each square shows 4 times.",
]

PUBLIC = [
    ([[0, 0], [0, 1], [1, 0], [1, 1], [5, 5]], 1),
    ([[1, 0], [0, 1], [2, 1], [1, 2]], 1),
    ([[0, 0], [2, 0], [0, 1], [2, 1]], 0),
]

HIDDEN = [
    ([], 0),
    ([[3, 3]], 0),
    ([[0, 0], [1, 0], [0, 1]], 0),
    ([[0, 0], [2, 1], [1, 3], [-1, 2]], 1),
    ([[0, 1], [0, -1], [2, 0], [-2, 0]], 0),
    ([[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [2, 0], [2, 1], [2, 2]], 6),
    ([[0, 0], [1, 0], [2, 0], [0, 1], [1, 1], [2, 1]], 2),
    ([[0, 0], [1, 1], [2, 2], [3, 3]], 0),
    ([[-900, -900], [900, 900], [-900, 900], [900, -900], [0, 0]], 1),
    (
        [
            [0, 0],
            [0, 1],
            [0, 2],
            [0, 3],
            [1, 0],
            [1, 1],
            [1, 2],
            [1, 3],
            [2, 0],
            [2, 1],
            [2, 2],
            [2, 3],
            [3, 0],
            [3, 1],
            [3, 2],
            [3, 3],
        ],
        20,
    ),
]


def pegboard_squares(pegs: list[list[int]]) -> int:
    points = {(x, y) for x, y in pegs}
    sides = 0
    for (ax, ay), (bx, by) in permutations(points, 2):
        dx, dy = bx - ax, by - ay
        if (ax - dy, ay + dx) in points and (bx - dy, by + dx) in points:
            sides += 1
    return sides // 4


def wrong(pegs: list[list[int]]) -> int:
    # Finds only upright squares and those tilted by 45 degrees.
    points = {(x, y) for x, y in pegs}
    sides = 0
    for (ax, ay), (bx, by) in permutations(points, 2):
        dx, dy = bx - ax, by - ay
        if (dx * dy == 0 or abs(dx) == abs(dy)) and (ax - dy, ay + dx) in points and (bx - dy, by + dx) in points:
            sides += 1
    return sides // 4
