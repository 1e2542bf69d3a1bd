"""Brass Weights

A grocer owns one brass weight of each size 1, 2, 4, 8 and so on, doubling without end. Return
the sizes that add up to exactly `grams` (0 or more), largest first. For 0, return an empty
list.
"""

TOPICS = ["numbers"]

IDEA = (
    "The weights needed are exactly the 1 bits of `grams` in binary. Going from the highest bit down, `grams >> i "
    "& 1` tests bit `i`, and `1 << i` is its weight. That is one step per binary digit."
)

HINTS = [
    "Write `grams` in binary.",
    "Go through the bit positions from high to low, keeping `1 << i` when that bit is set.",
]

PUBLIC = [
    (13, [8, 4, 1]),
    (16, [16]),
]

HIDDEN = [
    (0, []),
    (1, [1]),
    (2, [2]),
    (3, [2, 1]),
    (10, [8, 2]),
    (63, [32, 16, 8, 4, 2, 1]),
    (100, [64, 32, 4]),
    (1025, [1024, 1]),
    (1099511627782, [1099511627776, 4, 2]),
]


def brass_weights(grams: int) -> list[int]:
    return [1 << i for i in reversed(range(grams.bit_length())) if grams >> i & 1]


def wrong(grams: int) -> list[int]:
    # Looks at only 32 bits.
    return [1 << i for i in reversed(range(32)) if grams >> i & 1]
