"""Busy Lift

A lift starts at floor 0 and goes to each floor in `stops`, in order. Floors below the ground
are negative. Return the total number of floors it travels, up and down together. It stays at
its last stop. With no stops, return 0.
"""

TOPICS = ["lists", "simulation"]
FIRST_STEP = True
IDEA = (
    "Remember which floor the lift is on. Each trip is the difference between that floor and the next stop, and "
    "`abs` makes it count the same going up or down. It takes one step for each stop."
)

HINTS = [
    "Going from floor 5 to floor 2 is 3 floors, and so is going from 2 to 5.",
    "Add `abs(stop - floor)` to a total, then set `floor` to `stop`.",
]

PUBLIC = [
    ([5, 2], 8),
    ([1, 4, 6], 6),
]

HIDDEN = [
    ([], 0),
    ([0], 0),
    ([7], 7),
    ([-2], 2),
    ([3, 3, 3], 3),
    ([2, -2], 6),
    ([4, 0, 4, 0], 16),
    ([-1, -3, 5], 11),
    ([10, 1, 2], 20),
]


def busy_lift(stops: list[int]) -> int:
    floor = 0
    travelled = 0
    for stop in stops:
        travelled += abs(stop - floor)
        floor = stop
    return travelled


def wrong(stops: list[int]) -> int:
    # Treats floors below the ground as if they were above it.
    floor = 0
    travelled = 0
    for stop in stops:
        travelled += abs(abs(stop) - abs(floor))
        floor = stop
    return travelled
