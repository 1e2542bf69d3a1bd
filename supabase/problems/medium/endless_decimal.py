"""Endless Decimal

A calculator shows `top / bottom` as a decimal, never rounding. Return the length of the
shortest block of digits that eventually repeats for ever, or 0 if the decimal ends. `top` is
from 0 to 10000, and `bottom` is from 1 to 10000.
"""

TOPICS = ["numbers", "dictionaries"]

IDEA = (
    "In long division, the remainder decides all the digits still to come. Record the step at which each "
    "remainder appears: reaching 0 means the decimal ends, and meeting one again means the steps since then are "
    "the repeating block. There are fewer than `bottom` steps."
)

HINTS = [
    "In long division, the digits repeat as soon as a remainder does.",
    "Record the step at which each remainder appears, multiplying by 10 modulo `bottom`. Stop at 0 or at a repeat.",
]

PUBLIC = [
    (1, 3, 1),
    (5, 11, 2),
    (3, 8, 0),
]

HIDDEN = [
    (0, 7, 0),
    (9, 1, 0),
    (1, 6, 1),
    (22, 7, 6),
    (3, 6, 0),
    (7, 12, 1),
    (1, 97, 96),
    (7, 21, 1),
    (1, 9967, 9966),
    (13, 8192, 0),
    (5, 280, 6),
]


def endless_decimal(top: int, bottom: int) -> int:
    step: dict[int, int] = {}
    remainder = top % bottom
    while remainder and remainder not in step:
        step[remainder] = len(step)
        remainder = remainder * 10 % bottom
    return len(step) - step[remainder] if remainder else 0


def wrong(top: int, bottom: int) -> int:
    # Also counts the digits before the repeating block.
    step: dict[int, int] = {}
    remainder = top % bottom
    while remainder and remainder not in step:
        step[remainder] = len(step)
        remainder = remainder * 10 % bottom
    return len(step) if remainder else 0
