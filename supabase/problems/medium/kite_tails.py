"""Kite Tails

You need `kites` tails (at least 1), all of the same whole-number length, cut from `ribbons`
with these positive lengths, each up to `10**12`. Ribbons cannot be joined, and scraps may be
left over. Return the greatest possible tail length, or 0 if even length 1 is impossible.
"""

TOPICS = ["searching"]

IDEA = (
    "For a given length, each ribbon makes `ribbon // length` tails, and a longer length never makes more. So "
    "binary search for the greatest length that makes enough, rounding the middle up so that the range always "
    "shrinks. That is at most about 40 passes over the ribbons."
)

HINTS = [
    "If one length works, every shorter length works too.",
    "Binary search the length: it works when `sum(ribbon // length)` is at least `kites`.",
]

PUBLIC = [
    ([10, 7], 3, 5),
    ([2, 1], 4, 0),
]

HIDDEN = [
    ([], 1, 0),
    ([9], 1, 9),
    ([9], 9, 1),
    ([1, 100], 2, 50),
    ([5, 5, 5], 4, 2),
    ([8, 3, 12, 6], 5, 4),
    ([1000000000000], 7, 142857142857),
    ([1000000000000, 999999999, 5], 1234, 811030008),
    ([2, 3], 6, 0),
    ([4, 20, 7], 1, 20),
]


def kite_tails(ribbons: list[int], kites: int) -> int:
    low, high = 0, max(ribbons, default=0)
    while low < high:
        length = (low + high + 1) // 2
        if sum(ribbon // length for ribbon in ribbons) >= kites:
            low = length
        else:
            high = length - 1
    return low


def wrong(ribbons: list[int], kites: int) -> int:
    # Assumes that every ribbon must give a tail.
    low, high = 0, min(ribbons, default=0)
    while low < high:
        length = (low + high + 1) // 2
        if sum(ribbon // length for ribbon in ribbons) >= kites:
            low = length
        else:
            high = length - 1
    return low
