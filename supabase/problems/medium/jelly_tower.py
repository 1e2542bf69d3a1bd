"""Jelly Tower

A tower uses exactly `cups` cups of jelly (1 to 20). Each tier uses a positive whole number of
cups, at most half as many as the tier just below it. Return every possible tower as a list of
its tier sizes from the bottom up. The towers may be in any order.
"""

TOPICS = ["recursion"]

IDEA = (
    "`build(left, limit)` lists every way to use `left` cups with a bottom tier of at most `limit`. It tries each "
    "size for that tier and builds the rest with the limit `size // 2`; having no cups left completes a tower. "
    "Tiers shrink so fast that the search is at most four tiers deep."
)

HINTS = [
    "Choose the bottom tier, and what remains is a smaller tower with a size limit.",
    "Write `build(left, limit)`: try each size up to both, and recurse with `left - size` and `size // 2`.",
]

ANY_ORDER = True

PUBLIC = [
    (4, [[4], [3, 1]]),
    (7, [[7], [6, 1], [5, 2], [4, 2, 1]]),
]

HIDDEN = [
    (1, [[1]]),
    (2, [[2]]),
    (3, [[2, 1], [3]]),
    (5, [[4, 1], [5]]),
    (6, [[4, 2], [5, 1], [6]]),
    (9, [[6, 2, 1], [6, 3], [7, 2], [8, 1], [9]]),
    (12, [[8, 3, 1], [8, 4], [9, 2, 1], [9, 3], [10, 2], [11, 1], [12]]),
    (
        15,
        [
            [8, 4, 2, 1],
            [9, 4, 2],
            [10, 4, 1],
            [10, 5],
            [11, 3, 1],
            [11, 4],
            [12, 2, 1],
            [12, 3],
            [13, 2],
            [14, 1],
            [15],
        ],
    ),
    (
        20,
        [
            [12, 5, 2, 1],
            [12, 6, 2],
            [13, 4, 2, 1],
            [13, 5, 2],
            [13, 6, 1],
            [14, 4, 2],
            [14, 5, 1],
            [14, 6],
            [15, 4, 1],
            [15, 5],
            [16, 3, 1],
            [16, 4],
            [17, 2, 1],
            [17, 3],
            [18, 2],
            [19, 1],
            [20],
        ],
    ),
]


def jelly_tower(cups: int) -> list[list[int]]:
    def build(left: int, limit: int) -> list[list[int]]:
        if left == 0:
            return [[]]
        return [[size, *rest] for size in range(1, min(left, limit) + 1) for rest in build(left - size, size // 2)]

    return build(cups, cups)


def wrong(cups: int) -> list[list[int]]:
    # Only makes each tier smaller than the one below.
    def build(left: int, limit: int) -> list[list[int]]:
        if left == 0:
            return [[]]
        return [[size, *rest] for size in range(1, min(left, limit) + 1) for rest in build(left - size, size - 1)]

    return build(cups, cups)
