"""Pedal Boat Bill

On a pedal boat, the first 10 minutes are free. Each of the next 20 minutes costs 2 coins, and
each minute after that costs 5 coins. Return the total cost of a ride that lasts `minutes`
minutes (0 or more).
"""

TOPICS = ["numbers"]
FIRST_STEP = True
IDEA = (
    "A ride ends in one of three price bands, and an `if` chain picks which. Pay in full for the earlier bands, "
    "then add only the minutes spent in the last one. No loop is needed, however long the ride."
)

HINTS = [
    "There are three cases: up to 10 minutes, up to 30, and longer.",
    "A ride of over 30 minutes costs 40 coins, plus 5 for each minute past 30.",
]

PUBLIC = [
    (8, 0),
    (15, 10),
    (31, 45),
]

HIDDEN = [
    (0, 0),
    (10, 0),
    (11, 2),
    (20, 20),
    (21, 22),
    (29, 38),
    (30, 40),
    (40, 90),
    (100, 390),
]


def pedal_boat_bill(minutes: int) -> int:
    if minutes <= 10:
        return 0
    elif minutes <= 30:
        return (minutes - 10) * 2
    else:
        return 20 * 2 + (minutes - 30) * 5


def wrong(minutes: int) -> int:
    # Ends the middle band at 20 minutes instead of 30.
    if minutes <= 10:
        return 0
    elif minutes <= 20:
        return (minutes - 10) * 2
    else:
        return 20 * 2 + (minutes - 30) * 5
