"""Exact Fraction

A calculator's `display` is an optional `-`, one or more digits, and optionally a point
followed by more digits. The digits after the point may end with a block in parentheses that
repeats forever, and that block may be all of them. Return the exact value as `[numerator,
denominator]` in lowest terms, with a positive denominator.
"""

from fractions import Fraction

TOPICS = ["numbers", "strings"]

IDEA = (
    "Split the display into its whole part, fixed decimals and repeating block. The first two make a fraction "
    "over a power of ten; the block is worth itself over as many nines as it has digits, shifted past the fixed "
    "decimals. `Fraction` adds them exactly and in lowest terms, and the sign goes on last, with no "
    "digit-by-digit loop."
)

HINTS = [
    "Split the text into a sign, a whole part, fixed decimals and a repeating block.",
    "A block of k digits after m fixed decimals is worth block / ((10**k - 1) * 10**m).",
]

PUBLIC = [
    ("1.25", [5, 4]),
    ("0.1(6)", [1, 6]),
    ("-0.(3)", [-1, 3]),
]

HIDDEN = [
    ("7", [7, 1]),
    ("-0.0", [0, 1]),
    ("0.(9)", [1, 1]),
    ("0.(09)", [1, 11]),
    ("3.(142857)", [22, 7]),
    ("-1.1(6)", [-7, 6]),
    ("0.00(3)", [1, 300]),
    ("2.50(0)", [5, 2]),
    ("-12", [-12, 1]),
    ("0.(00000000000000000001)", [1, 99999999999999999999]),
    ("0.12(34)", [611, 4950]),
]


def exact_fraction(display: str) -> list[int]:
    whole, _, decimals = display.lstrip("-").partition(".")
    fixed, _, block = decimals.rstrip(")").partition("(")
    value = Fraction(int(whole + fixed), 10 ** len(fixed))
    if block:
        value += Fraction(int(block), (10 ** len(block) - 1) * 10 ** len(fixed))
    if display.startswith("-"):
        value = -value
    return [value.numerator, value.denominator]


def wrong(display: str) -> list[int]:
    # Loses the leading zeros of the repeating block.
    whole, _, decimals = display.lstrip("-").partition(".")
    fixed, _, block = decimals.rstrip(")").partition("(")
    value = Fraction(int(whole + fixed), 10 ** len(fixed))
    if block:
        value += Fraction(int(block), (10 ** len(str(int(block))) - 1) * 10 ** len(fixed))
    if display.startswith("-"):
        value = -value
    return [value.numerator, value.denominator]
