"""Shy Fireflies

A number is shy if its binary form has no two 1 bits side by side, like fireflies that never
glow next to each other. 0 is shy. Return how many shy numbers there are from `low` to `high`,
including both, where `0 <= low <= high <= 10**18`.
"""

from functools import cache

TOPICS = ["recursion", "numbers"]

IDEA = (
    "`up_to(limit)` counts the shy numbers from 0 to `limit`, so the answer is a difference of two counts. Those "
    "without the limit's top bit are `up_to(top - 1)`; those with it need a 0 next, so their remainder is at most "
    "`top // 2 - 1` and must also stay within the limit. With `@cache`, there are only a few calls per bit."
)

HINTS = [
    "Count the shy numbers up to a limit by looking at the top bit.",
    (
        "With top bit `b`, a number either skips it (limit `2**b - 1`) or takes it, leaving the smaller of "
        "`limit - 2**b` and `2**(b - 1) - 1`. Memoise, and subtract two counts."
    ),
]

PUBLIC = [
    (3, 8, 3),
    (0, 2, 3),
]

HIDDEN = [
    (0, 0, 1),
    (3, 3, 0),
    (5, 5, 1),
    (6, 7, 0),
    (0, 15, 8),
    (11, 21, 5),
    (100, 1000, 110),
    (0, 1000000000000000000, 4052739537881),
    (1099511627776, 2199023255552, 165580142),
    (123456789, 987654321012, 267400067),
]


def shy_fireflies(low: int, high: int) -> int:
    @cache
    def up_to(limit: int) -> int:
        if limit <= 1:
            return limit + 1
        top = 1 << (limit.bit_length() - 1)
        return up_to(top - 1) + up_to(min(limit - top, top // 2 - 1))

    return up_to(high) - up_to(low - 1)


def wrong(low: int, high: int) -> int:
    # Leaves out the low end.
    @cache
    def up_to(limit: int) -> int:
        if limit <= 1:
            return limit + 1
        top = 1 << (limit.bit_length() - 1)
        return up_to(top - 1) + up_to(min(limit - top, top // 2 - 1))

    return up_to(high) - up_to(low)
