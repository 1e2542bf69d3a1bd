"""Lily Pad Leaps

A frog sits on the first of a row of lily `pads`. The number on a pad (1 or more) says how many
places forward the frog leaps from it, so 1 means to the next pad. Return how many leaps it
makes to get past the last pad, counting that final leap. There is at least one pad.
"""

TOPICS = ["lists", "simulation"]
FIRST_STEP = True
IDEA = (
    "Keep the frog's position in a variable, and let the number at that position say how far to move it. A "
    "`while` loop suits this better than `for`, because the frog skips some pads. It runs once for each leap."
)

HINTS = [
    "The frog reads only the pads that it lands on.",
    "While `position < len(pads)`, add `pads[position]` to the position and count a leap.",
]

PUBLIC = [
    ([2, 9, 3, 1], 2),
    ([1, 4, 1], 2),
]

HIDDEN = [
    ([1], 1),
    ([5], 1),
    ([1, 1, 1], 3),
    ([3, 1, 1], 1),
    ([2, 1, 1], 2),
    ([1, 2, 7, 1, 1], 4),
    ([2, 5, 2, 5, 2, 5], 3),
    ([4, 1, 1, 1, 6], 2),
    ([1, 9, 1, 1, 1], 2),
]


def lily_pad_leaps(pads: list[int]) -> int:
    position = 0
    leaps = 0
    while position < len(pads):
        position += pads[position]
        leaps += 1
    return leaps


def wrong(pads: list[int]) -> int:
    # Stops on the last pad instead of leaping past it.
    position = 0
    leaps = 0
    while position < len(pads) - 1:
        position += pads[position]
        leaps += 1
    return leaps
