"""Morning or Evening

Turn an `hour` of the 24-hour clock (0 to 23) into text such as `"9 am"` or `"3 pm"`. The hours
before 12 are am and the rest are pm. Midnight (0) is `"12 am"` and noon (12) is `"12 pm"`.
"""

TOPICS = ["numbers", "strings"]
FIRST_STEP = True
IDEA = (
    "Midnight and noon are special, so each gets its own branch. Morning hours keep their number, and later hours "
    "lose 12. `str` turns the number into text, and it all takes at most three tests."
)

HINTS = [
    "Give midnight and noon their own cases.",
    'After noon, subtract 12. `str(3) + " pm"` makes `"3 pm"`.',
]

PUBLIC = [
    (9, "9 am"),
    (15, "3 pm"),
    (0, "12 am"),
]

HIDDEN = [
    (12, "12 pm"),
    (1, "1 am"),
    (11, "11 am"),
    (13, "1 pm"),
    (23, "11 pm"),
    (6, "6 am"),
    (20, "8 pm"),
    (22, "10 pm"),
]


def morning_or_evening(hour: int) -> str:
    if hour == 0:
        return "12 am"
    elif hour < 12:
        return str(hour) + " am"
    elif hour == 12:
        return "12 pm"
    else:
        return str(hour - 12) + " pm"


def wrong(hour: int) -> str:
    # Forgets that noon is special.
    if hour == 0:
        return "12 am"
    elif hour < 12:
        return str(hour) + " am"
    else:
        return str(hour - 12) + " pm"
