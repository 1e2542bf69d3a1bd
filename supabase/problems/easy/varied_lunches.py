"""Varied Lunches

`lunches` has one letter for the dish served on each day. Return how many stretches of
exactly `days` consecutive days have no dish twice. Stretches may overlap. `days` is at
least 1; if it exceeds the number of lunches, return 0.
"""

TOPICS = ["strings", "counting"]

IDEA = (
    "A stretch has no dish twice exactly when the set of its dishes has `days` members. Slice out the stretch at "
    "every possible start and count those that pass. The cost is the number of stretches multiplied by `days`."
)

HINTS = [
    "Slide a window of the given length along the string.",
    "A window has no repeat when its set is as large as the window.",
]

PUBLIC = [
    ("abcabb", 3, 3),
    ("aaa", 2, 0),
]

HIDDEN = [
    ("", 1, 0),
    ("a", 1, 1),
    ("ab", 3, 0),
    ("abcd", 4, 1),
    ("aaaa", 1, 4),
    ("ababab", 2, 5),
    ("ababab", 3, 0),
    ("aabcdd", 3, 2),
    ("abcdeafg", 5, 4),
]


def varied_lunches(lunches: str, days: int) -> int:
    return sum(len(set(lunches[i : i + days])) == days for i in range(len(lunches) - days + 1))


def wrong(lunches: str, days: int) -> int:
    # Misses the last window.
    return sum(len(set(lunches[i : i + days])) == days for i in range(len(lunches) - days))
