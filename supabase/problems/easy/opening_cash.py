"""Opening Cash

The cash in a lemonade stand's tin goes up or down by each of `changes`, in order. Return the
least cash (0 or more) that the tin must start with so that it never drops below 0.
"""

from itertools import accumulate

TOPICS = ["lists"]

IDEA = (
    "`accumulate` gives the running balance of a tin that starts empty. The opening cash must cover its lowest "
    "point, so the answer is that minimum with its sign flipped; `initial=0` stops the answer being negative. "
    "This takes one pass."
)

HINTS = [
    "The worst moment may be in the middle of the day.",
    "Find the lowest running total, counting the 0 at the start, and negate it.",
]

PUBLIC = [
    ([2, -5, -1], 4),
    ([4, -3], 0),
]

HIDDEN = [
    ([], 0),
    ([-7], 7),
    ([7], 0),
    ([-5, 10], 5),
    ([3, -3, 3, -3], 0),
    ([1, -4, 2, -6, 20], 7),
    ([-1, -2, -3], 6),
    ([0, 0], 0),
    ([10, -25, 30, -16], 15),
]


def opening_cash(changes: list[int]) -> int:
    return -min(accumulate(changes, initial=0))


def wrong(changes: list[int]) -> int:
    # Looks only at the final total.
    return max(0, -sum(changes))
