"""Blackboard Formula

Write a polynomial from its integer `coefficients`, which run from the highest power down to the
constant. Terms look like `3x^2`, `3x` and `3`, and are joined by `+` or `-` with no spaces.
Leave out zero terms, a leading `+`, and a coefficient's digit if it is a lone 1 before an `x`.
Return the text, or `"0"` if no terms remain.
"""

TOPICS = ["strings"]

IDEA = (
    "Build each non-zero term from three pieces: its sign, its size and its power of `x`. Giving every term a"
    " sign and dropping a leading plus at the end avoids a special case for the first. It takes one pass over"
    " the coefficients."
)

HINTS = [
    "Treat the sign, the size and the `x` part of a term separately.",
    "Give every term a sign, then strip a leading `+`. A constant of 1 or -1 keeps its digit.",
]

PUBLIC = [
    ([3, -1, 5], "3x^2-x+5"),
    ([-1, 0, 2, 0], "-x^3+2x"),
]

HIDDEN = [
    ([], "0"),
    ([0, 0], "0"),
    ([1], "1"),
    ([-1, -1], "-x-1"),
    ([0, 0, 1, 0], "x"),
    ([11, -21, 1], "11x^2-21x+1"),
    ([-7], "-7"),
    ([1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -10], "x^11-10"),
    ([2, 1, -1, 0, 4], "2x^4+x^3-x^2+4"),
]


def blackboard_formula(coefficients: list[int]) -> str:
    text = ""
    for index, coefficient in enumerate(coefficients):
        power = len(coefficients) - 1 - index
        if coefficient == 0:
            continue
        text += "+" if coefficient > 0 else "-"
        if abs(coefficient) != 1 or power == 0:
            text += str(abs(coefficient))
        if power > 0:
            text += "x" if power == 1 else f"x^{power}"
    return text.removeprefix("+") or "0"


def wrong(coefficients: list[int]) -> str:
    # Drops the digit of a constant 1 too.
    text = ""
    for index, coefficient in enumerate(coefficients):
        power = len(coefficients) - 1 - index
        if coefficient == 0:
            continue
        text += "+" if coefficient > 0 else "-"
        if abs(coefficient) != 1:
            text += str(abs(coefficient))
        if power > 0:
            text += "x" if power == 1 else f"x^{power}"
    return text.removeprefix("+") or "0"
