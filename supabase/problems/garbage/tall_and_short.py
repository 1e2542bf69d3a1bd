"""Tall and Short

Return the largest of the sunflower `heights` minus the smallest. The list is never empty.
"""

TOPICS = ["lists"]

IDEA = (
    "`max` finds the tallest sunflower and `min` the shortest, and the answer is their difference. Each takes one "
    "pass, so there is no need to sort."
)

HINTS = [
    "Only two of the heights matter.",
    "Subtract `min` from `max`.",
]

PUBLIC = [
    ([2, 5, 9], 7),
    ([6, 1, 4], 5),
]

HIDDEN = [
    ([7], 0),
    ([3, 3], 0),
    ([9, 1], 8),
    ([1, 9], 8),
    ([4, 20, 6], 16),
    ([0, 100, 50], 100),
    ([8, 2, 8, 2], 6),
    ([150, 90, 210, 170], 120),
]


def tall_and_short(heights: list[int]) -> int:
    return max(heights) - min(heights)


def wrong(heights: list[int]) -> int:
    # Assumes that the list is sorted.
    return heights[-1] - heights[0]
