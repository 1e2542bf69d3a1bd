"""Pen Strokes

A drawing is made of `lines`, each `[a, b]` joining two different numbered dots. The same pair
may be joined by several lines. One stroke starts at any dot and follows lines from dot to dot,
in either direction, without lifting the pen. Every line must be drawn exactly once. Return the
fewest strokes needed, or 0 if there are no lines. There are at most 60 lines.
"""

from collections import defaultdict

TOPICS = ["graphs", "counting"]

IDEA = (
    "A dot with an odd number of lines must be the end of a stroke, and a stroke has two ends. A connected "
    "piece needs exactly half as many strokes as it has odd dots, or one if it has none. Finding the pieces "
    "takes time linear in the number of lines."
)

HINTS = [
    "Which dots must be the start or the end of a stroke?",
    "Each connected piece needs half its number of dots with an odd number of lines, but at least one stroke.",
]

PUBLIC = [
    ([[0, 1], [1, 2], [2, 0]], 1),
    ([[0, 1], [0, 2], [0, 3]], 2),
]

HIDDEN = [
    ([], 0),
    ([[4, 9]], 1),
    ([[0, 1], [1, 0], [2, 3], [3, 2]], 2),
    ([[0, 1], [1, 2], [2, 0], [5, 6]], 2),
    ([[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]], 2),
    ([[0, 1], [0, 1], [0, 2], [0, 2], [0, 3], [1, 3], [2, 3]], 2),
    ([[0, 1], [0, 2], [0, 3], [0, 4], [0, 5], [0, 6], [0, 7]], 4),
    ([[0, 1], [1, 2], [2, 3], [3, 0], [0, 2], [1, 3], [2, 4], [3, 4]], 1),
    ([[1, 2], [3, 4], [5, 6], [6, 7], [7, 5], [8, 9], [8, 10], [8, 11]], 5),
    (
        [
            [0, 1],
            [0, 2],
            [0, 3],
            [0, 4],
            [0, 5],
            [0, 6],
            [0, 7],
            [0, 8],
            [0, 9],
            [1, 2],
            [1, 3],
            [1, 4],
            [1, 5],
            [1, 6],
            [1, 7],
            [1, 8],
            [1, 9],
            [2, 3],
            [2, 4],
            [2, 5],
            [2, 6],
            [2, 7],
            [2, 8],
            [2, 9],
            [3, 4],
            [3, 5],
            [3, 6],
            [3, 7],
            [3, 8],
            [3, 9],
            [4, 5],
            [4, 6],
            [4, 7],
            [4, 8],
            [4, 9],
            [5, 6],
            [5, 7],
            [5, 8],
            [5, 9],
            [6, 7],
            [6, 8],
            [6, 9],
            [7, 8],
            [7, 9],
            [8, 9],
        ],
        5,
    ),
]


def pen_strokes(lines: list[list[int]]) -> int:
    neighbours = defaultdict(list)
    for a, b in lines:
        neighbours[a].append(b)
        neighbours[b].append(a)
    unseen = set(neighbours)
    strokes = 0
    while unseen:
        stack = [unseen.pop()]
        odd = 0
        while stack:
            dot = stack.pop()
            odd += len(neighbours[dot]) % 2
            for other in neighbours[dot]:
                if other in unseen:
                    unseen.remove(other)
                    stack.append(other)
        strokes += max(1, odd // 2)
    return strokes


def wrong(lines: list[list[int]]) -> int:
    # Forgets that a separate closed loop needs a stroke of its own.
    neighbours = defaultdict(list)
    for a, b in lines:
        neighbours[a].append(b)
        neighbours[b].append(a)
    unseen = set(neighbours)
    strokes = 0
    while unseen:
        stack = [unseen.pop()]
        odd = 0
        while stack:
            dot = stack.pop()
            odd += len(neighbours[dot]) % 2
            for other in neighbours[dot]:
                if other in unseen:
                    unseen.remove(other)
                    stack.append(other)
        strokes += odd // 2
    return max(strokes, 1) if lines else 0
