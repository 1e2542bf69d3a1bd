"""Volume Knob

A speaker's volume stays between `low` and `high`, both included, with `low <= high`. Return
`wanted` if it is in that range, or else the nearer end of the range.
"""

TOPICS = ["numbers"]

IDEA = (
    "`min` stops the volume from going above `high`, and `max` stops it from going below `low`. This is "
    "called clamping, and takes constant time."
)

HINTS = [
    "Deal with one end of the range at a time.",
    "Take the `min` with `high`, then the `max` with `low`.",
]

PUBLIC = [
    (5, 0, 10, 5),
    (14, 0, 10, 10),
]

HIDDEN = [
    (-3, 0, 10, 0),
    (0, 0, 10, 0),
    (10, 0, 10, 10),
    (1, 4, 8, 4),
    (9, 4, 4, 4),
    (-20, -10, -5, -10),
    (0, -10, -5, -5),
    (63, 1, 99, 63),
]


def volume_knob(wanted: int, low: int, high: int) -> int:
    return max(low, min(wanted, high))


def wrong(wanted: int, low: int, high: int) -> int:
    # Forgets the lower end.
    return min(wanted, high)
