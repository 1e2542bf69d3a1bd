"""Rare Badges

Each non-negative integer in `scouts` lists one scout's badges: every 1 bit is a badge that they
hold. Return the integer whose 1 bits are the badges held by exactly one scout, or 0 if there
are none.
"""

TOPICS = ["numbers"]

IDEA = (
    "Keep two sets of bits: `seen` for badges that anyone holds, and `repeated` for badges that turn up when "
    "already seen. `seen & ~repeated` then leaves those held exactly once. Each scout takes a few bit operations."
)

HINTS = [
    "XOR alone is fooled by a badge that three scouts hold.",
    (
        "Keep masks `seen` and `repeated`. Add `seen & badges` to `repeated` before updating `seen`, and "
        "finally remove `repeated` from `seen`."
    ),
]

PUBLIC = [
    ([3, 6], 5),
    ([1, 1, 8], 8),
]

HIDDEN = [
    ([], 0),
    ([0], 0),
    ([9], 9),
    ([7, 7], 0),
    ([1, 1, 1], 0),
    ([1, 2, 4], 7),
    ([3, 5, 9], 14),
    ([15, 6, 2, 0], 9),
    ([1099511627777, 1, 3], 1099511627778),
]


def rare_badges(scouts: list[int]) -> int:
    seen = repeated = 0
    for badges in scouts:
        repeated |= seen & badges
        seen |= badges
    return seen & ~repeated


def wrong(scouts: list[int]) -> int:
    # Keeps any badge held an odd number of times.
    rare = 0
    for badges in scouts:
        rare ^= badges
    return rare
