"""Backwards Punch Card

A punch card stores `value` as exactly `width` binary digits, with leading zeros if needed. The
card is fed in backwards, so its digits are read in reverse order. Return the number that is
read. `width` is at least 1, and `value` is non-negative and fits.
"""

TOPICS = ["numbers", "strings"]

IDEA = (
    "An f-string writes the value in binary, padded with zeros to `width` digits. `[::-1]` reverses that text, "
    "and `int(..., 2)` reads it back as a number. The work grows in step with `width`."
)

HINTS = [
    "The leading zeros become trailing zeros.",
    "Format the value in binary, pad it to `width`, reverse it and parse it in base 2.",
]

PUBLIC = [
    (13, 4, 11),
    (1, 3, 4),
]

HIDDEN = [
    (0, 1, 0),
    (1, 1, 1),
    (0, 8, 0),
    (6, 3, 3),
    (6, 8, 96),
    (255, 8, 255),
    (128, 8, 1),
    (9, 4, 9),
    (1, 64, 9223372036854775808),
    (1234, 16, 19232),
]


def backwards_punch_card(value: int, width: int) -> int:
    return int(f"{value:0{width}b}"[::-1], 2)


def wrong(value: int, width: int) -> int:
    # Forgets the leading zeros.
    return int(f"{value:b}"[::-1], 2)
