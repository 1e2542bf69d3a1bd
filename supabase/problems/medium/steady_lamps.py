"""Steady Lamps

A row of lamps shows a counter in binary as it counts from `low` to `high`, including both. A
lamp is steady if it is on (a 1 bit) for every number shown, or off for every one. Looking only
at the lowest `width` bits, return how many lamps are steady. Here
`0 <= low <= high < 2**width`, and `width` is from 1 to 60.
"""

TOPICS = ["numbers"]

IDEA = (
    "`low ^ high` marks the bits where the two ends differ. Lamps above the highest of those never change, while "
    "that lamp and all below it flip together at some point in the count. `bit_length` says how many those are, "
    "so one subtraction gives the answer, with no loop."
)

HINTS = [
    "When a lamp changes during counting, every lower lamp changes too.",
    ("Only the common leading bits of `low` and `high` are steady: subtract the bit length of their XOR from `width`."),
]

PUBLIC = [
    (4, 7, 4, 2),
    (9, 11, 4, 2),
    (5, 5, 3, 3),
]

HIDDEN = [
    (0, 0, 1, 1),
    (0, 1, 1, 0),
    (7, 8, 4, 0),
    (7, 8, 10, 6),
    (1, 5, 3, 0),
    (12, 13, 8, 7),
    (100, 120, 7, 2),
    (0, 576460752303423488, 60, 0),
    (1000000000000000, 1000001000000000, 60, 29),
    (1099511627776, 2199023255551, 50, 10),
]


def steady_lamps(low: int, high: int, width: int) -> int:
    return width - (low ^ high).bit_length()


def wrong(low: int, high: int, width: int) -> int:
    # Compares only the first and last numbers.
    return width - (low ^ high).bit_count()
