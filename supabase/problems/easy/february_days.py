"""February Days

February has 29 days in a leap year and 28 in any other. A leap year is a multiple of 4, except
that a multiple of 100 is a leap year only if it is also a multiple of 400. Return the number of
days in February of `year` (1 or more).
"""

TOPICS = ["numbers"]
FIRST_STEP = True
IDEA = (
    "`year % 4 == 0` asks whether the year is a multiple of 4. Test the most special rule first (400, then 100, "
    "then 4), because an `if` chain stops at the first test that is true. It takes at most three tests."
)

HINTS = [
    "A number is a multiple of 4 when `number % 4` is 0.",
    "Check for a multiple of 400 first, then 100, then 4.",
]

PUBLIC = [
    (2024, 29),
    (2023, 28),
    (1900, 28),
]

HIDDEN = [
    (2000, 29),
    (2100, 28),
    (2400, 29),
    (1996, 29),
    (2022, 28),
    (1, 28),
    (4, 29),
    (1800, 28),
    (2025, 28),
]


def february_days(year: int) -> int:
    if year % 400 == 0:
        return 29
    elif year % 100 == 0:
        return 28
    elif year % 4 == 0:
        return 29
    else:
        return 28


def wrong(year: int) -> int:
    # Forgets the rule about 400.
    if year % 100 == 0:
        return 28
    elif year % 4 == 0:
        return 29
    else:
        return 28
