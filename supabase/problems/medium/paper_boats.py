"""Paper Boats

`flows` maps a pond to the one pond that it drains into, and water never goes round in a circle.
A pond that is not a key drains nowhere. Paper boats start on the ponds `first` and `second`,
and drift one pond a minute. Return the fewest minutes until both can be on the same pond, if
either can be held still for as long as you like, or -1 if they can never meet.
"""

TOPICS = ["graphs", "dictionaries"]

IDEA = (
    "Follow the first boat downstream, noting when it reaches each pond. The first of those ponds that the "
    "second boat reaches is where their routes join, and the later arrival sets the time. Both walks take "
    "O(n) time."
)

HINTS = [
    "Once the two routes join, they stay together.",
    "Record the first boat's arrival time at each pond, then follow the second boat until it reaches one of them.",
]

PUBLIC = [
    ({"a": "b", "b": "d", "c": "d"}, "a", "c", 2),
    ({"a": "b", "c": "d"}, "a", "c", -1),
]

HIDDEN = [
    ({}, "a", "a", 0),
    ({}, "a", "b", -1),
    ({"a": "b", "b": "c"}, "a", "c", 2),
    ({"a": "b", "b": "c"}, "c", "a", 2),
    ({"a": "b", "b": "c"}, "a", "a", 0),
    ({"a": "c", "b": "c", "c": "d", "d": "e"}, "a", "b", 1),
    ({"mill": "reed", "reed": "lily", "lily": "duck", "frog": "lily", "duck": "sea"}, "frog", "mill", 2),
    ({"a": "b", "b": "c", "c": "d", "d": "e", "x": "y", "y": "e"}, "x", "a", 4),
    ({"a": "b"}, "a", "z", -1),
]


def paper_boats(flows: dict[str, str], first: str, second: str) -> int:
    arrival = {first: 0}
    while first in flows:
        first = flows[first]
        arrival[first] = len(arrival)
    minutes = 0
    while second not in arrival:
        if second not in flows:
            return -1
        second = flows[second]
        minutes += 1
    return max(minutes, arrival[second])


def wrong(flows: dict[str, str], first: str, second: str) -> int:
    # Forgets that the first boat can wait where it starts.
    arrival: dict[str, int] = {}
    while first in flows:
        first = flows[first]
        arrival[first] = len(arrival) + 1
    minutes = 0
    while second not in arrival:
        if second not in flows:
            return -1
        second = flows[second]
        minutes += 1
    return max(minutes, arrival[second])
