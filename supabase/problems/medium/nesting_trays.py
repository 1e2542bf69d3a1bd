"""Nesting Trays

Each of the `trays` is a rectangle given by its two positive side lengths, and may be turned by
a quarter turn. A tray fits in another if both its sides are strictly shorter than the sides
that they lie along. Return the most trays in one nest, each inside the next, or 0 if there are
none. There are at most 50 trays.
"""

TOPICS = ["sorting", "recursion"]

IDEA = (
    "Turn every tray so that its short side is first, and sort them, so a tray can only hold earlier ones. "
    "The deepest nest in a tray is one more than the deepest nest in any tray that fits it. Comparing all "
    "pairs takes O(n * n) time."
)

HINTS = [
    "Put each tray's short side first, then sort the trays.",
    "For each tray, find the deepest nest among the earlier trays that fit in it, and add 1.",
]

PUBLIC = [
    ([[4, 5], [1, 2], [2, 6], [3, 3]], 3),
    ([[2, 3], [2, 4]], 1),
]

HIDDEN = [
    ([], 0),
    ([[7, 7]], 1),
    ([[5, 1], [2, 6]], 2),
    ([[3, 3], [3, 3], [3, 3]], 1),
    ([[1, 20], [2, 3], [3, 4], [4, 5]], 3),
    ([[9, 2], [3, 10], [11, 4], [5, 5], [1, 1]], 4),
    ([[2, 2], [2, 3], [3, 3], [4, 3], [4, 4], [5, 4]], 3),
    ([[8, 3], [6, 7], [2, 5], [9, 9], [4, 1], [7, 10], [6, 4], [12, 8]], 6),
]


def nesting_trays(trays: list[list[int]]) -> int:
    nests: list[tuple[int, int, int]] = []
    for width, length in sorted(sorted(tray) for tray in trays):
        inside = [depth for w, h, depth in nests if w < width and h < length]
        nests.append((width, length, 1 + max(inside, default=0)))
    return max((depth for _, _, depth in nests), default=0)


def wrong(trays: list[list[int]]) -> int:
    # Never turns a tray.
    nests: list[tuple[int, int, int]] = []
    for width, length in sorted(trays):
        inside = [depth for w, h, depth in nests if w < width and h < length]
        nests.append((width, length, 1 + max(inside, default=0)))
    return max((depth for _, _, depth in nests), default=0)
