"""Clay Lumps

Lumps of clay with these positive `sizes` stand in a line, 0 to 30 of them. You may press two
neighbours into one, which stays in their place and has their combined size; the effort is the
size of the larger of the two. Return the least total effort needed to leave at most one lump.
"""

from functools import cache
from itertools import accumulate

TOPICS = ["recursion"]

IDEA = (
    "The last press on any stretch joins a left part to a right part. `best(i, j)` tries every split, adding the "
    "best effort for each part to the size of the larger one, which prefix sums give at once. `@cache` solves "
    "each stretch only once, so the cost is O(n^3)."
)

HINTS = [
    "The last press joins a left block to a right block.",
    "Memoise `best(i, j)`: over every split, add the best of both sides and the larger of the two sides' sums.",
]

PUBLIC = [
    ([1, 2, 5], 7),
    ([3, 3, 3, 3], 12),
]

HIDDEN = [
    ([], 0),
    ([9], 0),
    ([4, 7], 7),
    ([1, 10, 1], 21),
    ([5, 4, 4, 5], 19),
    ([6, 1, 1, 6, 2], 21),
    ([1, 2, 4, 8, 16], 30),
    ([7, 3, 9, 2, 8, 4, 6], 61),
    ([1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], 37),
    ([1, 11, 4, 3, 8, 19, 13, 13, 19, 8, 3, 4, 11, 1, 20, 22, 7, 21, 18, 21, 7, 22, 20, 1, 11, 4, 3, 8, 19, 13], 883),
]


def clay_lumps(sizes: list[int]) -> int:
    prefix = list(accumulate(sizes, initial=0))

    @cache
    def best(i: int, j: int) -> int:
        if j - i <= 1:
            return 0
        return min(best(i, k) + best(k, j) + max(prefix[k] - prefix[i], prefix[j] - prefix[k]) for k in range(i + 1, j))

    return best(0, len(sizes))


def wrong(sizes: list[int]) -> int:
    # Always makes the cheapest press available.
    line = sizes[:]
    effort = 0
    while len(line) > 1:
        cost, i = min((max(line[i : i + 2]), i) for i in range(len(line) - 1))
        effort += cost
        line[i : i + 2] = [line[i] + line[i + 1]]
    return effort
