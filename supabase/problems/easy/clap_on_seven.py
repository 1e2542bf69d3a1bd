"""Clap on Seven

A class counts from 1 up to and including `last` (1 to 1000). They clap once for each number
that is a multiple of 7, has a 7 among its digits, or both. Return how many times they clap.
"""

TOPICS = ["numbers", "counting"]
FIRST_STEP = True
IDEA = (
    'Go through the numbers and test each one in two ways: `% 7` finds multiples, and `"7" in str(number)` finds '
    "the digit. Joining the tests with `or` means that a number passing both still counts once. That is one step "
    "for each number."
)

HINTS = [
    '`"7" in str(number)` tells you whether a number has the digit 7.',
    "Loop over `range(1, last + 1)` and join the two tests with `or`.",
]

PUBLIC = [
    (10, 1),
    (20, 3),
]

HIDDEN = [
    (1, 0),
    (6, 0),
    (7, 1),
    (14, 2),
    (17, 3),
    (28, 6),
    (69, 15),
    (70, 16),
    (79, 25),
    (100, 30),
]


def clap_on_seven(last: int) -> int:
    claps = 0
    for number in range(1, last + 1):
        if number % 7 == 0 or "7" in str(number):
            claps += 1
    return claps


def wrong(last: int) -> int:
    # Looks for a 7 only in the last digit.
    claps = 0
    for number in range(1, last + 1):
        if number % 7 == 0 or number % 10 == 7:
            claps += 1
    return claps
