"""Smudged Brackets

`text` holds 0 to 60 characters: the brackets `(`, `)`, `[` and `]`, and smudges `?`. Return the
number of ways to replace every smudge with one bracket so that the text is balanced. In
balanced text, each opening bracket pairs with a later closing one of its own kind, none is left
over, and pairs never cross, as they do in `([)]`. Empty text is balanced.
"""

from functools import cache

TOPICS = ["recursion", "strings", "counting"]

IDEA = (
    "The first bracket of a balanced stretch pairs with some later one, which splits the rest into an inside "
    "and an after. Multiply their counts by the kinds of pair that those two characters allow, and add up "
    "over the partners. Caching the O(n * n) stretches gives O(n ** 3) time."
)

HINTS = [
    "Choose the partner of the first character.",
    (
        "Cache the count for each stretch. For each partner, multiply the ways inside, the ways after, and the 0,"
        " 1 or 2 kinds that the pair can be."
    ),
]

PUBLIC = [
    ("(??]", 1),
    ("[?(?", 1),
]

HIDDEN = [
    ("", 1),
    ("??", 2),
    ("???", 0),
    ("([)]", 0),
    ("????", 8),
    ("(??)", 3),
    ("]???", 0),
    ("?[??)?(?", 2),
    ("([])[]", 1),
    ("????????????????????????????????????????????????????????????", 4096310565291970313322496),
    ("(??[????]??)??(???????]???", 6022144),
]


def smudged_brackets(text: str) -> int:
    @cache
    def ways(start: int, end: int) -> int:
        if start == end:
            return 1
        total = 0
        for partner in range(start + 1, end, 2):
            kinds = sum(text[start] in (pair[0], "?") and text[partner] in (pair[1], "?") for pair in ("()", "[]"))
            total += kinds * ways(start + 1, partner) * ways(partner + 1, end)
        return total

    return ways(0, len(text))


def wrong(text: str) -> int:
    # Counts a pair of smudges once, though it can be either kind.
    @cache
    def ways(start: int, end: int) -> int:
        if start == end:
            return 1
        total = 0
        for partner in range(start + 1, end, 2):
            kinds = any(text[start] in (pair[0], "?") and text[partner] in (pair[1], "?") for pair in ("()", "[]"))
            total += kinds * ways(start + 1, partner) * ways(partner + 1, end)
        return total

    return ways(0, len(text))
