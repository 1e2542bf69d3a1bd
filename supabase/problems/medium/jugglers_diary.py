"""Juggler's Diary

A juggler can earn `tips[i]` (0 or more) by performing on day `i`, but never performs on three
days in a row. Return the most that the juggler can earn. There are 0 to 100 days.
"""

TOPICS = ["recursion"]

IDEA = (
    "Keep three best totals: for having just rested, for one day's performing in a row, and for two. A rest can "
    "follow any of them, while performing adds the tip and moves `rested` to `one` and `one` to `two`. The "
    "largest at the end is the answer, after one pass."
)

HINTS = [
    "All that matters about the past is the length of the current streak.",
    (
        "Keep the best totals for streaks of 0, 1 and 2 days. Resting takes the best of all three; performing"
        " extends a streak."
    ),
]

PUBLIC = [
    ([5, 1, 4], 9),
    ([3, 3, 3, 3], 9),
]

HIDDEN = [
    ([], 0),
    ([7], 7),
    ([2, 6], 8),
    ([0, 0, 0], 0),
    ([9, 9, 1, 1, 9, 9], 36),
    ([1, 2, 3, 4, 5], 12),
    ([8, 1, 8, 1, 8, 1, 8], 32),
    ([5, 6, 7, 6, 5, 9, 2, 8], 35),
    (
        [
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
            0,
            8,
            0,
            6,
            6,
        ],
        320,
    ),
]


def jugglers_diary(tips: list[int]) -> int:
    rested = one = two = 0
    for tip in tips:
        rested, one, two = max(rested, one, two), rested + tip, one + tip
    return max(rested, one, two)


def wrong(tips: list[int]) -> int:
    # Rests on a fixed cycle of every third day.
    return max(sum(tip for day, tip in enumerate(tips) if day % 3 != rest) for rest in range(3))
