"""Hilltop Flags

`heights` lists the heights of the points along a trail. A point gets a flag if it is higher
than both the point just before it and the point just after it. Equal is not higher, and the
first and last points never get one. Return the number of flags. The list may be empty.
"""

TOPICS = ["lists", "counting"]
FIRST_STEP = True
IDEA = (
    "Loop over positions, so that `i - 1` and `i + 1` can reach the neighbours. Leaving out the first and last "
    "positions means that both neighbours always exist. Each point is tested once."
)

HINTS = [
    "The neighbours of `heights[i]` are `heights[i - 1]` and `heights[i + 1]`.",
    "Loop over `range(1, len(heights) - 1)` to skip both ends.",
]

PUBLIC = [
    ([1, 4, 2, 5, 3], 2),
    ([1, 2, 3], 0),
]

HIDDEN = [
    ([], 0),
    ([5], 0),
    ([5, 1], 0),
    ([1, 3, 1], 1),
    ([1, 3, 3, 1], 0),
    ([9, 1, 2], 0),
    ([2, 2, 2], 0),
    ([0, 1, 0, 1, 0, 1, 0], 3),
    ([8, 2, 6, 4, 7], 1),
]


def hilltop_flags(heights: list[int]) -> int:
    flags = 0
    for i in range(1, len(heights) - 1):
        if heights[i] > heights[i - 1] and heights[i] > heights[i + 1]:
            flags += 1
    return flags


def wrong(heights: list[int]) -> int:
    # Gives flags to flat ground too.
    flags = 0
    for i in range(1, len(heights) - 1):
        if heights[i] >= heights[i - 1] and heights[i] >= heights[i + 1]:
            flags += 1
    return flags
