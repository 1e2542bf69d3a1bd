"""Tidy the Rings

A toy has three pegs, `A`, `B` and `C`, and 0 to 50 rings of different sizes. `pegs[i]` is the
peg that holds ring `i`, and ring 0 is the smallest. On each peg, smaller rings lie on larger
ones. A move takes the top ring of one peg to another peg, but never onto a smaller ring. Return
the fewest moves that bring every ring to peg `C`.
"""

TOPICS = ["recursion", "numbers"]

IDEA = (
    "Look at the rings from the largest down. If ring `i` is not on its goal, the smaller rings must first "
    "gather on the third peg; then it moves, and they follow as a whole tower, for `2 ** i` moves in all. So "
    "only the goal changes from ring to ring, and the time is O(n)."
)

HINTS = [
    "Start with the largest ring. Moving a whole tower of `k` rings takes `2**k - 1` moves.",
    (
        "A ring on its goal costs nothing. Otherwise ring `i` adds `2**i` moves, and the third peg becomes the "
        "goal for the smaller rings."
    ),
]

PUBLIC = [
    ("AAA", 7),
    ("ABC", 2),
]

HIDDEN = [
    ("", 0),
    ("B", 1),
    ("CCCC", 0),
    ("BA", 2),
    ("CA", 3),
    ("BBBA", 8),
    ("ABCABC", 21),
    ("CCABACB", 123),
    ("BACCBAAC", 125),
    ("AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", 1125899906842623),
    ("ABCCBAABCCBAABCCBAABCCBAABCCBAABCCBAABCCBA", 3141461793645),
]


def tidy_the_rings(pegs: str) -> int:
    goal = "C"
    moves = 0
    for ring in reversed(range(len(pegs))):
        if pegs[ring] != goal:
            moves += 2**ring
            goal = next(peg for peg in "ABC" if peg not in (goal, pegs[ring]))
    return moves


def wrong(pegs: str) -> int:
    # Keeps C as the goal of every ring.
    goal = "C"
    moves = 0
    for ring in reversed(range(len(pegs))):
        if pegs[ring] != goal:
            moves += 2**ring
    return moves
