"""First Sightings

`birds` lists every bird that you saw, in order. Return the list with only the first sighting of
each bird, keeping that order. It may be empty.
"""

TOPICS = ["lists", "dictionaries"]

IDEA = (
    "A dict holds each key once and remembers the order in which keys first arrived. `dict.fromkeys` "
    "builds one in O(n) time, and `list` reads the keys back."
)

HINTS = [
    "A set loses the order, but a dict keeps it.",
    "Make a list from `dict.fromkeys(birds)`.",
]

PUBLIC = [
    (["crow", "owl", "crow"], ["crow", "owl"]),
    (["duck", "duck"], ["duck"]),
]

HIDDEN = [
    ([], []),
    (["emu"], ["emu"]),
    (["owl", "crow"], ["owl", "crow"]),
    (["swan", "emu", "swan", "emu"], ["swan", "emu"]),
    (["hen", "hen", "hen"], ["hen"]),
    (["owl", "gull", "gull", "owl", "duck"], ["owl", "gull", "duck"]),
    (["crow", "duck", "emu"], ["crow", "duck", "emu"]),
    (["gull", "hen", "emu", "hen"], ["gull", "hen", "emu"]),
]


def first_sightings(birds: list[str]) -> list[str]:
    return list(dict.fromkeys(birds))


def wrong(birds: list[str]) -> list[str]:
    # Loses the original order.
    return sorted(set(birds))
