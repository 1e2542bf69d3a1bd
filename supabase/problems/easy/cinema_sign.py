"""Cinema Sign

You want to spell `title` on a cinema sign and own the letter tiles in `tiles`. Each tile
can be used once, and spaces in the title need no tile. Return how many more tiles you must
buy. All letters are capitals.
"""

from collections import Counter

TOPICS = ["counting", "strings"]

IDEA = (
    "Count the letters of the title, without its spaces, and subtract the counts of the tiles. Subtracting one "
    "`Counter` from another keeps only positive counts, so what remains is the shortfall to add up. Each string "
    "is counted in one pass."
)

HINTS = [
    "A letter used twice needs two tiles.",
    "Subtract a Counter of the tiles from a Counter of the title without its spaces, and total what is left.",
]

PUBLIC = [
    ("BIG FISH", "GIBIS", 2),
    ("UP", "PUT", 0),
]

HIDDEN = [
    ("", "ABC", 0),
    ("MOON", "", 4),
    ("MOON", "MON", 1),
    ("A B C", "", 3),
    ("BANANA", "ABN", 3),
    ("CAT", "CCCCCC", 2),
    ("  ", "", 0),
    ("TOP POT", "OOPPTT", 0),
    ("ZOO", "ABCDE", 3),
]


def cinema_sign(title: str, tiles: str) -> int:
    missing = Counter(title.replace(" ", "")) - Counter(tiles)
    return sum(missing.values())


def wrong(title: str, tiles: str) -> int:
    # Uses one tile any number of times.
    return sum(letter != " " and letter not in tiles for letter in title)
