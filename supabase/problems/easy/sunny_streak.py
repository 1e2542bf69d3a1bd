"""Sunny Streak

A weather diary, `days`, has one letter for each day: `S` for sun or `R` for rain. Return the
largest number of sunny days in a row. If there are no sunny days, or no days at all, return 0.
"""

TOPICS = ["strings", "counting"]
FIRST_STEP = True
IDEA = (
    "Keep two numbers: the streak you are on, and the best so far. Sun makes the streak longer and may set a new "
    "best, while rain sends it back to 0. The diary is read once."
)

HINTS = [
    "Count the current streak, and set it back to 0 when it rains.",
    "After each sunny day, update a second variable with `best = max(best, streak)`.",
]

PUBLIC = [
    ("SRSSSR", 3),
    ("RR", 0),
]

HIDDEN = [
    ("", 0),
    ("S", 1),
    ("R", 0),
    ("SSSS", 4),
    ("SRSRS", 1),
    ("SSRSSS", 3),
    ("SSSRS", 3),
    ("RRRRSSR", 2),
    ("SSRSSRSS", 2),
]


def sunny_streak(days: str) -> int:
    best = 0
    streak = 0
    for day in days:
        if day == "S":
            streak += 1
            best = max(best, streak)
        else:
            streak = 0
    return best


def wrong(days: str) -> int:
    # Checks the streak only when rain ends it, so misses one at the very end.
    best = 0
    streak = 0
    for day in days:
        if day == "S":
            streak += 1
        else:
            best = max(best, streak)
            streak = 0
    return best
