"""Growing Necklace

A level 0 necklace is the single bead `0`. A level `n` necklace is a level `n - 1` necklace,
then the bead `n`, then another level `n - 1` necklace. Return the sum of the first `count`
beads of the necklace of this `level` (0 to 50). `count` is from 0 to the necklace's length.
"""

TOPICS = ["recursion", "numbers"]

IDEA = (
    "Each half of the necklace has `2**level - 1` beads, and they add up to that length minus `level`. If `count` "
    "fits in the first half, just go down a level; otherwise add the whole half and the middle bead, and go down "
    "a level for the rest. That is one call per level, and the necklace is never built."
)

HINTS = [
    "It is too long to build, but you can work out each level's length and total.",
    (
        "Keep the length and total of the level below. If `count` passes the middle bead, add that total and "
        "the bead, then recurse on what remains."
    ),
]

PUBLIC = [
    (2, 4, 3),
    (2, 7, 4),
    (1, 1, 0),
]

HIDDEN = [
    (0, 0, 0),
    (0, 1, 0),
    (1, 2, 1),
    (2, 5, 3),
    (3, 0, 0),
    (3, 8, 7),
    (3, 15, 11),
    (5, 41, 38),
    (10, 1000, 994),
    (50, 1125899906842624, 1125899906842623),
    (50, 123456789012345, 123456789012322),
]


def growing_necklace(level: int, count: int) -> int:
    if level == 0:
        return 0
    half_length = (1 << level) - 1
    if count <= half_length:
        return growing_necklace(level - 1, count)
    half_total = half_length - level
    return half_total + level + growing_necklace(level - 1, count - half_length - 1)


def wrong(level: int, count: int) -> int:
    # Forgets that the middle bead uses up one of the count.
    if level == 0:
        return 0
    half_length = (1 << level) - 1
    if count <= half_length:
        return wrong(level - 1, count)
    half_total = half_length - level
    return half_total + level + wrong(level - 1, count - half_length)
