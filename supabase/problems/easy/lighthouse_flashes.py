"""Lighthouse Flashes

Some lighthouses have just flashed together. Lighthouse `i` flashes every `periods[i]` seconds.
Return how many times they all flash together again in the next `seconds` seconds, counting a
flash at the very end. There is at least one period, all are positive, and `seconds` is from 0
to `10**15`.
"""

import math

TOPICS = ["numbers"]

IDEA = (
    "The lighthouses flash together at every multiple of the least common multiple of their periods, which "
    "`math.lcm` finds. Floor division counts how many of those fit in `seconds`, with no need to step through the "
    "time."
)

HINTS = [
    "They all meet at common multiples of their periods.",
    "Floor-divide `seconds` by `math.lcm(*periods)`.",
]

PUBLIC = [
    ([2, 3], 12, 2),
    ([5, 7], 30, 0),
]

HIDDEN = [
    ([1], 0, 0),
    ([4], 17, 4),
    ([4, 6], 24, 2),
    ([5, 5, 5], 25, 5),
    ([2, 4, 8], 7, 0),
    ([6, 10, 15], 100, 3),
    ([1, 1], 9, 9),
    ([12, 18, 7], 1000000000000000, 3968253968253),
    ([3, 9], 9, 1),
]


def lighthouse_flashes(periods: list[int], seconds: int) -> int:
    return seconds // math.lcm(*periods)


def wrong(periods: list[int], seconds: int) -> int:
    # Multiplies the periods instead of taking their least common multiple.
    return seconds // math.prod(periods)
