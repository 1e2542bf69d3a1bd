"""Fun Run Ribbon

Return the text for the ribbon of a runner who finished in `place` (1 or more), such as `"4th"`.
A number ending in 1 takes `st`, in 2 takes `nd`, and in 3 takes `rd`. But one ending in 11, 12
or 13 takes `th`, as do all other numbers.
"""

TOPICS = ["numbers", "strings"]
FIRST_STEP = True
IDEA = (
    "`place % 10` is the last digit, and `place % 100` is the last two. Check for 11, 12 and 13 first, then let "
    "the last digit choose the ending. It takes at most four tests."
)

HINTS = [
    "`place % 10` gives the last digit.",
    "Before you look at the last digit, check whether `place % 100` is 11, 12 or 13.",
]

PUBLIC = [
    (1, "1st"),
    (12, "12th"),
    (23, "23rd"),
]

HIDDEN = [
    (2, "2nd"),
    (3, "3rd"),
    (4, "4th"),
    (11, "11th"),
    (13, "13th"),
    (21, "21st"),
    (30, "30th"),
    (102, "102nd"),
    (111, "111th"),
    (213, "213th"),
]


def fun_run_ribbon(place: int) -> str:
    if place % 100 in [11, 12, 13]:
        ending = "th"
    elif place % 10 == 1:
        ending = "st"
    elif place % 10 == 2:
        ending = "nd"
    elif place % 10 == 3:
        ending = "rd"
    else:
        ending = "th"
    return str(place) + ending


def wrong(place: int) -> str:
    # Misses bigger numbers that end in 11, 12 or 13.
    if place in [11, 12, 13]:
        ending = "th"
    elif place % 10 == 1:
        ending = "st"
    elif place % 10 == 2:
        ending = "nd"
    elif place % 10 == 3:
        ending = "rd"
    else:
        ending = "th"
    return str(place) + ending
