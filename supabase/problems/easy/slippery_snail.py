"""Slippery Snail

A snail starts at the bottom of a wall that is `wall` bricks high (1 to 1000). Each day it goes
up `climb` bricks, and each night it slides down `slip` bricks (0 or more, and less than
`climb`). It stops as soon as it reaches the top. Return the day on which that happens, counting
the first as day 1.
"""

TOPICS = ["numbers", "simulation"]
FIRST_STEP = True
IDEA = (
    "Act it out, starting with the first day's climb. While the snail is still below the top, let a night and "
    "another day go by. The loop runs once for each extra day."
)

HINTS = [
    "The snail does not slip once it has reached the top.",
    "Start on day 1 at height `climb`. While that is below `wall`, slip, climb and add a day.",
]

PUBLIC = [
    (10, 3, 1, 5),
    (6, 2, 0, 3),
]

HIDDEN = [
    (1, 1, 0, 1),
    (5, 5, 4, 1),
    (3, 10, 2, 1),
    (10, 3, 2, 8),
    (6, 5, 4, 2),
    (7, 2, 0, 4),
    (20, 5, 2, 6),
    (1000, 2, 1, 999),
    (9, 3, 1, 4),
]


def slippery_snail(wall: int, climb: int, slip: int) -> int:
    day = 1
    height = climb
    while height < wall:
        height = height - slip + climb
        day += 1
    return day


def wrong(wall: int, climb: int, slip: int) -> int:
    # Lets the snail slip before checking whether it reached the top.
    day = 1
    height = climb - slip
    while height < wall:
        height = height - slip + climb
        day += 1
    return day
