"""Stage Light Flips

Each non-negative integer in `scenes` describes the stage lights: a 1 bit is a light that is on.
All lights start off, and the scenes are shown in order. Return the total number of times any
light is switched on or off. The last scene is left as it is.
"""

from itertools import pairwise

TOPICS = ["numbers"]

IDEA = (
    "`a ^ b` has a 1 bit for each light that differs between two scenes, and `bit_count` counts them. Add that up "
    "over all neighbouring scenes, with a 0 in front for the dark stage. This takes one pass."
)

HINTS = [
    "XOR shows which bits differ between two numbers.",
    "Put 0 before the scenes, and sum the 1 bits in the XOR of each neighbouring pair.",
]

PUBLIC = [
    ([1, 3, 7], 3),
    ([5, 6], 4),
]

HIDDEN = [
    ([], 0),
    ([0], 0),
    ([255], 8),
    ([7, 0], 6),
    ([4, 4, 4], 1),
    ([10, 5, 10], 10),
    ([8, 7], 5),
    ([1099511627776, 1], 3),
    ([1, 2, 4, 8, 16], 9),
]


def stage_light_flips(scenes: list[int]) -> int:
    return sum((a ^ b).bit_count() for a, b in pairwise([0, *scenes]))


def wrong(scenes: list[int]) -> int:
    # Counts only the lights that are switched on.
    return sum((~a & b).bit_count() for a, b in pairwise([0, *scenes]))
