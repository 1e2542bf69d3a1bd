"""Rising Sandcastles

A row of sandcastles has the given `heights`. One bucket of sand makes one castle 1 taller;
castles cannot be lowered or moved. Return the fewest buckets needed to make every castle
strictly taller than the one to its left. An empty row needs none.
"""

TOPICS = ["lists"]

IDEA = (
    "Working left to right on a copy, raise each castle to one more than its left neighbour's final height, "
    "unless it is that tall already. The buckets used are the new total height minus the old. The work grows in "
    "step with the number of castles."
)

HINTS = [
    "Work from the left and add no more than you must.",
    "Each castle ends up at the larger of its own height and the previous final height plus 1.",
]

PUBLIC = [
    ([2, 2, 5], 1),
    ([1, 5, 3], 3),
]

HIDDEN = [
    ([], 0),
    ([4], 0),
    ([1, 2, 3], 0),
    ([1, 1, 1, 1], 6),
    ([3, 2, 1], 6),
    ([0, 0], 1),
    ([5, 1, 10, 1], 15),
    ([1, 3, 3, 4, 9], 2),
    ([1000000, 1], 1000000),
]


def rising_sandcastles(heights: list[int]) -> int:
    final = heights[:]
    for i in range(1, len(final)):
        final[i] = max(final[i], final[i - 1] + 1)
    return sum(final) - sum(heights)


def wrong(heights: list[int]) -> int:
    # Compares with the neighbour's height before it was raised.
    final = heights[:]
    for i in range(1, len(final)):
        final[i] = max(final[i], heights[i - 1] + 1)
    return sum(final) - sum(heights)
