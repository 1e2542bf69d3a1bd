"""Middle Pumpkin

Return the weight of the pumpkin that would be in the middle if the `weights` were put in
increasing order. There is an odd number of them, and they may repeat.
"""

TOPICS = ["sorting", "lists"]

IDEA = (
    "After sorting, the middle item is at half the length, rounded down. This value is the median, and "
    "the sort takes O(n log n) time."
)

HINTS = [
    "Sort the weights first.",
    "The middle index is `len(weights) // 2`.",
]

PUBLIC = [
    ([6, 2, 4], 4),
    ([5, 1, 2, 4, 3], 3),
]

HIDDEN = [
    ([7], 7),
    ([1, 100, 2], 2),
    ([3, 3, 3], 3),
    ([9, 1, 9], 9),
    ([2, 8, 2, 5, 2], 2),
    ([10, 9, 100], 10),
    ([7, 6, 1, 20, 3, 15, 4], 6),
    ([1, 2, 30], 2),
]


def middle_pumpkin(weights: list[int]) -> int:
    return sorted(weights)[len(weights) // 2]


def wrong(weights: list[int]) -> int:
    # Takes the mean instead.
    return sum(weights) // len(weights)
