"""Camel Stops

A camel starts at 0 and heads for `goal`, which is positive. It walks at most `reach` miles
after a drink, and drinks for free at the start. The `wells` are at distinct positions
strictly between 0 and `goal`, in no particular order. Return the fewest wells it must drink
at, or `None` if it cannot arrive.
"""

TOPICS = ["sorting", "lists"]

IDEA = (
    "Visit the wells in order, then the goal, drinking as late as possible: when the next position is out of "
    "reach of the last drink, count a drink at the previous well. A single gap longer than `reach` makes the trip "
    "impossible. The sort costs O(n log n)."
)

HINTS = [
    "Put off each drink for as long as possible.",
    "Walk the sorted wells and then the goal; when the next is out of range, drink at the one before it.",
]

PUBLIC = [
    (20, 9, [4, 8, 15], 2),
    (10, 3, [2, 8], None),
]

HIDDEN = [
    (5, 5, [], 0),
    (6, 5, [], None),
    (10, 5, [5], 1),
    (12, 4, [8, 4], 2),
    (10, 20, [1, 2, 3], 0),
    (10, 4, [1, 2, 3, 4, 5], None),
    (10, 4, [5, 8], None),
    (10, 3, [9, 1, 8, 2, 7, 3, 6, 4, 5], 3),
    (30, 10, [25, 9, 18, 10, 21], 3),
]


def camel_stops(goal: int, reach: int, wells: list[int]) -> int | None:
    stops = drank = previous = 0
    for position in [*sorted(wells), goal]:
        if position - previous > reach:
            return None
        if position - drank > reach:
            drank = previous
            stops += 1
        previous = position
    return stops


def wrong(goal: int, reach: int, wells: list[int]) -> int | None:
    # Assumes that the wells are already in order.
    stops = drank = previous = 0
    for position in [*wells, goal]:
        if position - previous > reach:
            return None
        if position - drank > reach:
            drank = previous
            stops += 1
        previous = position
    return stops
