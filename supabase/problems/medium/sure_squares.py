"""Sure Squares

A puzzle row has `width` squares (1 to 60). It must hold shaded blocks of the positive lengths
in `blocks`, in that order, with at least one blank square between neighbours. Return a string
with `#` for each square that is shaded in every possible layout and `?` for all the others, or
`None` if the blocks cannot fit. There may be no blocks.
"""

TOPICS = ["strings", "lists"]

IDEA = (
    "Pack the blocks to the left and count the spare squares. Each block can slide right by up to that many, "
    "so only what is left after its first `spare` squares is always shaded. Marking those takes O(width) "
    "time."
)

HINTS = [
    "Push all the blocks to the left, then all to the right.",
    "A square is sure when the same block covers it in both of those layouts.",
]

PUBLIC = [
    (5, [4], "?###?"),
    (8, [3, 3], "?##??##?"),
    (4, [2, 2], None),
]

HIDDEN = [
    (3, [], "???"),
    (1, [1], "#"),
    (5, [2, 2], "##?##"),
    (5, [1, 1], "?????"),
    (10, [1, 5, 1], "???####???"),
    (6, [3], "??????"),
    (2, [3], None),
    (14, [4, 1, 5], "??##?????###??"),
    (60, [20, 3, 15, 12], "???????#############????????????########????????#####???????"),
    (7, [1, 1, 1], "???????"),
]


def sure_squares(width: int, blocks: list[int]) -> str | None:
    spare = width - (sum(blocks) + len(blocks) - 1)
    if spare < 0:
        return None
    row = ["?"] * width
    start = 0
    for length in blocks:
        for square in range(start + spare, start + length):
            row[square] = "#"
        start += length + 1
    return "".join(row)


def wrong(width: int, blocks: list[int]) -> str | None:
    # Rejects blocks that fit exactly.
    spare = width - (sum(blocks) + len(blocks) - 1)
    if spare <= 0:
        return None
    row = ["?"] * width
    start = 0
    for length in blocks:
        for square in range(start + spare, start + length):
            row[square] = "#"
        start += length + 1
    return "".join(row)
