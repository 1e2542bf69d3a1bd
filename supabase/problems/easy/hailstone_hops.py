"""Hailstone Hops

In one hop, an even number is halved, and an odd number is multiplied by 3 and then has 1 added.
So 3 hops to 10, and 10 hops to 5. Return how many hops `number` (1 to 1000) takes to reach 1
for the first time. If it is 1 already, return 0.
"""

TOPICS = ["numbers", "simulation"]
FIRST_STEP = True
IDEA = (
    "You cannot tell in advance how many hops there will be, so use a `while` loop that runs until the number is "
    "1. Each time round, make one hop and count it. No start up to 1000 needs more than 178 hops."
)

HINTS = [
    "A number is even when `number % 2 == 0`.",
    "Use `while number != 1`, and add 1 to a counter for each hop.",
]

PUBLIC = [
    (8, 3),
    (3, 7),
]

HIDDEN = [
    (1, 0),
    (2, 1),
    (5, 5),
    (6, 8),
    (7, 16),
    (16, 4),
    (27, 111),
    (12, 9),
    (1000, 111),
]


def hailstone_hops(number: int) -> int:
    hops = 0
    while number != 1:
        if number % 2 == 0:
            number //= 2
        else:
            number = number * 3 + 1
        hops += 1
    return hops


def wrong(number: int) -> int:
    # Always makes one hop before checking for 1.
    hops = 0
    while hops == 0 or number != 1:
        if number % 2 == 0:
            number //= 2
        else:
            number = number * 3 + 1
        hops += 1
    return hops
