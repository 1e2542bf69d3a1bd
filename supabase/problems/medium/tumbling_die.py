"""Tumbling Die

A die lies with 1 on top, 2 facing north and 3 facing east. Opposite faces add up to 7. Each
letter of `moves`, one of `N`, `E`, `S` and `W`, tips it over one edge in that direction, so
that the top face ends up facing that way. Return the number on top after each move.
"""

TOPICS = ["simulation"]

IDEA = (
    "The top, north and east faces describe the whole die, since each opposite face is 7 minus one of them. A"
    " move changes two of the three and leaves the other alone. Each move takes O(1) time."
)

HINTS = [
    "Three faces are enough to know all six.",
    "Tipping north makes the old top face north, and brings the old south face, `7 - north`, to the top.",
]

PUBLIC = [
    ("NN", [5, 6]),
    ("ESW", [4, 2, 1]),
]

HIDDEN = [
    ("", []),
    ("S", [2]),
    ("W", [3]),
    ("EEEE", [4, 6, 3, 1]),
    ("WWWW", [3, 6, 4, 1]),
    ("NSEW", [5, 1, 4, 1]),
    ("NESW", [5, 4, 1, 5]),
    ("WNWSSE", [3, 5, 6, 3, 1, 5]),
    ("SSENNWWSEN", [2, 6, 4, 2, 3, 6, 4, 2, 6, 4]),
]


def tumbling_die(moves: str) -> list[int]:
    top, north, east = 1, 2, 3
    tops = []
    for move in moves:
        if move == "N":
            top, north = 7 - north, top
        elif move == "S":
            top, north = north, 7 - top
        elif move == "E":
            top, east = 7 - east, top
        else:
            top, east = east, 7 - top
        tops.append(top)
    return tops


def wrong(moves: str) -> list[int]:
    # After tipping west, puts the old top on the east side.
    top, north, east = 1, 2, 3
    tops = []
    for move in moves:
        if move == "N":
            top, north = 7 - north, top
        elif move == "S":
            top, north = north, 7 - top
        elif move == "E":
            top, east = 7 - east, top
        else:
            top, east = east, top
        tops.append(top)
    return tops
