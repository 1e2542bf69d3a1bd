"""Mirror Mosaic

A `row` of tiles should read the same from both ends. Each letter is a tile's colour, and
`?` is a blank tile that takes any colour for free. Return the fewest lettered tiles you
must repaint. An empty row needs none.
"""

TOPICS = ["strings"]

IDEA = (
    "Pair each tile in the first half with the tile opposite it. A pair needs one repaint only when its tiles "
    "differ and neither is `?`, so count those pairs. The work grows in step with the row's length."
)

HINTS = [
    "Each tile has to agree with only one other tile.",
    "Move inwards from both ends and count the pairs of two different letters.",
]

PUBLIC = [
    ("abca", 1),
    ("?bba", 0),
]

HIDDEN = [
    ("", 0),
    ("a", 0),
    ("ab", 1),
    ("a?", 0),
    ("????", 0),
    ("abcdef", 3),
    ("abxba", 0),
    ("a?cde?g", 2),
    ("abc??x", 1),
]


def mirror_mosaic(row: str) -> int:
    pairs = [(row[i], row[-1 - i]) for i in range(len(row) // 2)]
    return sum(left != right and "?" not in (left, right) for left, right in pairs)


def wrong(row: str) -> int:
    # Notices blanks in the left half only.
    pairs = [(row[i], row[-1 - i]) for i in range(len(row) // 2)]
    return sum(left != right and left != "?" for left, right in pairs)
