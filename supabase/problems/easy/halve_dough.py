"""Halve the Dough

A baker starts with one lump of dough weighing `grams`. Any lump heavier than `limit` is cut
into two whole-gram lumps, as equal as possible, until none is too heavy. Return the final
number of lumps. Both numbers are from 1 to 10000.
"""

TOPICS = ["recursion", "numbers"]

IDEA = (
    "A lump within the limit counts as 1. A heavier one is cut into `grams // 2` and the rest, and the function "
    "calls itself on both and adds the answers. That makes about two calls per final lump."
)

HINTS = [
    "Each half is a smaller version of the same problem.",
    ("Return 1 if the lump is light enough; otherwise add the results for `grams // 2` and the remainder of the lump."),
]

PUBLIC = [
    (12, 4, 4),
    (7, 3, 3),
]

HIDDEN = [
    (1, 1, 1),
    (5, 5, 1),
    (3, 10, 1),
    (6, 5, 2),
    (9, 1, 9),
    (9, 4, 3),
    (100, 12, 12),
    (1000, 7, 232),
    (10000, 39, 272),
    (64, 8, 8),
]


def halve_dough(grams: int, limit: int) -> int:
    if grams <= limit:
        return 1
    half = grams // 2
    return halve_dough(half, limit) + halve_dough(grams - half, limit)


def wrong(grams: int, limit: int) -> int:
    # Loses the spare gram of an odd lump.
    return 1 if grams <= limit else 2 * wrong(grams // 2, limit)
