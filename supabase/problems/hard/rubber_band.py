"""Rubber Band

A board has 1 to 60 `nails` at distinct integer `[x, y]` positions. A rubber band snaps tight
around all of them. Return the nails where the band bends, sorted by x and then by y. Nails
along a straight stretch do not count. If all the nails lie on one line, return its two ends, or
the only nail.
"""

TOPICS = ["sorting", "stacks"]

IDEA = (
    "Sort the nails and sweep across them with a stack, popping while the last two and the new one fail to "
    "make a left turn. That leaves the lower side of the band, and the reverse sweep leaves the upper side. "
    "This convex hull takes O(n log n) time."
)

HINTS = [
    "Sort the nails, and build the lower and upper sides of the band separately.",
    "Keep a stack. Before pushing a nail, pop while the cross product shows a right turn or a straight line.",
]

PUBLIC = [
    ([[0, 0], [4, 0], [2, 1], [2, 4]], [[0, 0], [2, 4], [4, 0]]),
    ([[3, 3], [0, 3], [1, 2], [3, 0], [0, 0]], [[0, 0], [0, 3], [3, 0], [3, 3]]),
]

HIDDEN = [
    ([[5, -2]], [[5, -2]]),
    ([[2, 1], [0, 7]], [[0, 7], [2, 1]]),
    ([[1, 1], [3, 3], [0, 0], [2, 2]], [[0, 0], [3, 3]]),
    ([[0, 5], [0, -1], [0, 2]], [[0, -1], [0, 5]]),
    ([[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [2, 0], [2, 1], [2, 2]], [[0, 0], [0, 2], [2, 0], [2, 2]]),
    ([[2, 4], [-1, 1], [0, 0], [-2, 4], [1, 1]], [[-2, 4], [-1, 1], [0, 0], [1, 1], [2, 4]]),
    ([[0, 0], [1, 3], [2, 5], [3, 6], [4, -9], [5, 20], [2, 0]], [[0, 0], [4, -9], [5, 20]]),
    (
        [[-4, 1], [3, -5], [0, 0], [6, 2], [2, 7], [-1, 4], [4, 4], [-2, -3], [1, -1]],
        [[-4, 1], [-2, -3], [2, 7], [3, -5], [6, 2]],
    ),
    (
        [[0, 0], [1000000000, 999999999], [999999999, 999999998], [5, 5]],
        [[0, 0], [5, 5], [999999999, 999999998], [1000000000, 999999999]],
    ),
]


def rubber_band(nails: list[list[int]]) -> list[list[int]]:
    def side(points: list[list[int]]) -> set[tuple[int, int]]:
        stack: list[tuple[int, int]] = []
        for x, y in points:
            while len(stack) >= 2:
                (ax, ay), (bx, by) = stack[-2:]
                turns_left = (bx - ax) * (y - ay) > (by - ay) * (x - ax)
                if turns_left:
                    break
                stack.pop()
            stack.append((x, y))
        return set(stack)

    ordered = sorted(nails)
    return [[x, y] for x, y in sorted(side(ordered) | side(ordered[::-1]))]


def wrong(nails: list[list[int]]) -> list[list[int]]:
    # Keeps the nails along a straight stretch.
    def side(points: list[list[int]]) -> set[tuple[int, int]]:
        stack: list[tuple[int, int]] = []
        for x, y in points:
            while len(stack) >= 2:
                (ax, ay), (bx, by) = stack[-2:]
                turns_left = (bx - ax) * (y - ay) >= (by - ay) * (x - ax)
                if turns_left:
                    break
                stack.pop()
            stack.append((x, y))
        return set(stack)

    ordered = sorted(nails)
    return [[x, y] for x, y in sorted(side(ordered) | side(ordered[::-1]))]
