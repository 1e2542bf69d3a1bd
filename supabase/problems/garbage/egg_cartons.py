"""Egg Cartons

A carton holds 6 eggs. Return the fewest cartons needed to hold all the `eggs` (0 or more).
"""

TOPICS = ["numbers"]

IDEA = (
    "`//` rounds down, but a partly filled carton still counts. Adding 5 first tips any spare eggs into one more "
    "carton, without changing the answer when the cartons are exactly full. No loop is needed."
)

HINTS = [
    "A partly filled carton still counts.",
    "Add 5, then floor-divide by 6.",
]

PUBLIC = [
    (8, 2),
    (3, 1),
]

HIDDEN = [
    (0, 0),
    (1, 1),
    (5, 1),
    (6, 1),
    (7, 2),
    (12, 2),
    (13, 3),
    (100, 17),
    (600, 100),
]


def egg_cartons(eggs: int) -> int:
    return (eggs + 5) // 6


def wrong(eggs: int) -> int:
    # Adds a carton even when the last one is exactly full.
    return eggs // 6 + 1
