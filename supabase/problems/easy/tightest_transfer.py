"""Tightest Transfer

Trains reach a station at the times in `trains`, and buses leave at the times in `buses`.
Both lists are in ascending order. You can catch a bus that leaves at or after your train's
arrival. Return the shortest possible wait between any train and a bus, or `None` if no
transfer is possible.
"""

TOPICS = ["lists", "searching"]

IDEA = (
    "For each train, move the index `bus` past the buses that leave too early; the next bus, if any, gives that "
    "train's wait, and the least wait is the answer. Both lists are in order, so the index never moves back and "
    "each list is walked once."
)

HINTS = [
    "For each train, only the first bus that has not left yet matters.",
    "Keep an index into the buses and move it forward as you walk the trains.",
]

PUBLIC = [
    ([10, 30], [5, 18, 33], 3),
    ([20], [5, 10], None),
]

HIDDEN = [
    ([], [1], None),
    ([1], [], None),
    ([5], [5], 0),
    ([1, 2, 3], [10], 7),
    ([10], [9, 25, 26], 15),
    ([0, 50, 99], [4, 60, 98], 4),
    ([3, 3, 8], [4, 8, 8], 0),
    ([1, 20, 40], [10, 22, 49], 2),
]


def tightest_transfer(trains: list[int], buses: list[int]) -> int | None:
    waits = []
    bus = 0
    for arrival in trains:
        while bus < len(buses) and buses[bus] < arrival:
            bus += 1
        if bus < len(buses):
            waits.append(buses[bus] - arrival)
    return min(waits, default=None)


def wrong(trains: list[int], buses: list[int]) -> int | None:
    # Misses a bus that leaves just as the train arrives.
    waits = []
    bus = 0
    for arrival in trains:
        while bus < len(buses) and buses[bus] <= arrival:
            bus += 1
        if bus < len(buses):
            waits.append(buses[bus] - arrival)
    return min(waits, default=None)
