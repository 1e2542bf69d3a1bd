"""Every Third Lantern

Return the 3rd, 6th, 9th and so on of the `lanterns`, as a list in the same order. With fewer
than three lanterns, return an empty list.
"""

TOPICS = ["lists"]

IDEA = (
    "The third item has index 2, so the slice starts there and moves in steps of 3. It copies a third of "
    "the list, in O(n) time."
)

HINTS = [
    "A slice can take a step.",
    "Start at index 2, with a step of 3.",
]

PUBLIC = [
    ([1, 2, 3, 4, 5, 6, 7], [3, 6]),
    ([9, 8, 5], [5]),
]

HIDDEN = [
    ([], []),
    ([4], []),
    ([4, 2], []),
    ([7, 7, 7], [7]),
    ([5, 1, 8, 2, 6], [8]),
    ([1, 2, 1, 2, 1, 2], [1, 2]),
    ([9, 8, 7, 6, 5, 4, 3, 2, 1], [7, 4, 1]),
    ([3, 6, 0, 9], [0]),
]


def every_third_lantern(lanterns: list[int]) -> list[int]:
    return lanterns[2::3]


def wrong(lanterns: list[int]) -> list[int]:
    # Finds each position by value, which fails on repeats.
    return [each for each in lanterns if lanterns.index(each) % 3 == 2]
