"""Last Footprint

Each character of `trail` is one footprint. Return the index (from 0) of the last footprint
equal to the single character `paw`, or -1 if there is none.
"""

TOPICS = ["strings", "searching"]

IDEA = (
    "`rfind` searches from the right and gives -1 when it finds nothing. At worst it reads the whole "
    "trail, in O(n) time."
)

HINTS = [
    "Search from the right-hand end.",
    "`rfind` is the mirror image of `find`.",
]

PUBLIC = [
    ("dcf", "c", 1),
    ("ddd", "f", -1),
]

HIDDEN = [
    ("", "c", -1),
    ("c", "c", 0),
    ("cdc", "c", 2),
    ("ffff", "f", 3),
    ("cddd", "c", 0),
    ("abab", "a", 2),
    ("C", "c", -1),
    ("..x..x.", "x", 5),
]


def last_footprint(trail: str, paw: str) -> int:
    return trail.rfind(paw)


def wrong(trail: str, paw: str) -> int:
    # Finds the first footprint instead.
    return trail.find(paw)
