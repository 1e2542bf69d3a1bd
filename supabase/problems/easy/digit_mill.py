"""Digit Mill

A mill multiplies together all the digits of `number` (1 or more), but it skips any zeros. So
205 becomes 2 times 5, which is 10. Return what comes out of the mill. If only one digit is
left, that digit comes out.
"""

TOPICS = ["numbers", "strings"]
FIRST_STEP = True
IDEA = (
    "`str` turns the number into text, so a `for` loop can visit its digits one by one. Start the answer at 1, "
    "because multiplying by 1 changes nothing, and multiply in each digit that is not 0. That is one step for "
    "each digit."
)

HINTS = [
    "`for digit in str(number)` visits each digit as text.",
    "Start at 1 and multiply by `int(digit)` whenever the digit is not zero.",
]

PUBLIC = [
    (234, 24),
    (205, 10),
]

HIDDEN = [
    (1, 1),
    (7, 7),
    (10, 1),
    (900, 9),
    (1111, 1),
    (99, 81),
    (30405, 60),
    (123456, 720),
    (2020, 4),
]


def digit_mill(number: int) -> int:
    product = 1
    for digit in str(number):
        if digit != "0":
            product *= int(digit)
    return product


def wrong(number: int) -> int:
    # Stops at the first zero instead of skipping it.
    product = 1
    for digit in str(number):
        if digit == "0":
            break
        product *= int(digit)
    return product
