"""Count the Legs

A hen has 2 legs and a goat has 4. Return the total number of legs on a farm with this many
`hens` and `goats`.
"""

TOPICS = ["numbers"]

IDEA = (
    "The hens have `2 * hens` legs and the goats have `4 * goats`. Multiplication happens before addition, so one "
    "expression adds them up, with no brackets and no loop."
)

HINTS = [
    "Count each kind of animal separately.",
    "Add `2 * hens` to `4 * goats`.",
]

PUBLIC = [
    (1, 1, 6),
    (3, 2, 14),
]

HIDDEN = [
    (0, 0, 0),
    (1, 0, 2),
    (0, 1, 4),
    (5, 5, 30),
    (10, 1, 24),
    (2, 9, 40),
    (100, 25, 300),
    (7, 3, 26),
]


def count_legs(hens: int, goats: int) -> int:
    return 2 * hens + 4 * goats


def wrong(hens: int, goats: int) -> int:
    # Swaps the two animals.
    return 4 * hens + 2 * goats
