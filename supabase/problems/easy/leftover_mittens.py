"""Leftover Mittens

The lost property box holds `mittens`, each given by its colour. Any two of the same colour
make a pair. After making as many pairs as possible, return the colours of the mittens left
over, in any order.
"""

from collections import Counter

TOPICS = ["counting"]

IDEA = (
    "Pairing uses mittens two at a time, so a colour has one left over exactly when its count is odd. A `Counter` "
    "tallies the colours in one pass, and those with odd counts are kept."
)

HINTS = [
    "Only the number of mittens of each colour matters.",
    "Count the colours and keep those whose count is odd.",
]

ANY_ORDER = True

PUBLIC = [
    (["red", "blue", "red", "green"], ["blue", "green"]),
    (["pink", "pink"], []),
]

HIDDEN = [
    ([], []),
    (["red"], ["red"]),
    (["red", "red", "red"], ["red"]),
    (["tan", "tan", "tan", "tan"], []),
    (["red", "tan", "grey"], ["red", "tan", "grey"]),
    (["red", "tan", "tan", "red"], []),
    (["tan", "red", "tan", "grey", "tan", "red"], ["tan", "grey"]),
    (["teal", "teal", "teal", "teal", "teal"], ["teal"]),
]


def leftover_mittens(mittens: list[str]) -> list[str]:
    return [colour for colour, count in Counter(mittens).items() if count % 2 == 1]


def wrong(mittens: list[str]) -> list[str]:
    # Finds only the colours that appear once.
    return [colour for colour, count in Counter(mittens).items() if count == 1]
