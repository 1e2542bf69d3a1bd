"""Bracelet Designs

Each of the `bracelets` is a loop of beads, written as a non-empty string starting from any
bead. Two bracelets have the same design if one can be turned round, flipped over (read
backwards), or both, to match the other. Return the number of different designs.
"""

TOPICS = ["strings", "counting"]

IDEA = (
    "Give each bracelet a standard form: the alphabetically first of all its rotations, forwards and backwards. "
    "Bracelets share a design exactly when they share that form, so a set of the forms counts the designs. A "
    "bracelet of k beads costs O(k^2)."
)

HINTS = [
    "Give every design one standard spelling.",
    "Take the smallest rotation of the string and of its reverse, and count those in a set.",
]

PUBLIC = [
    (["rgb", "gbr", "rrg"], 2),
    (["aabb", "abab"], 2),
]

HIDDEN = [
    ([], 0),
    (["a"], 1),
    (["abc", "cba"], 1),
    (["a", "aa", "aaa"], 3),
    (["abcd", "badc", "acbd"], 2),
    (["ab", "ba", "ab"], 1),
    (["ab", "abab"], 2),
    (["aabcb", "bcbaa", "abbca", "acbba"], 2),
    (["aababb", "aabbab", "aaabbb", "ababab"], 3),
]


def bracelet_designs(bracelets: list[str]) -> int:
    designs = set()
    for beads in bracelets:
        sides = [beads, beads[::-1]]
        designs.add(min(side[i:] + side[:i] for side in sides for i in range(len(side))))
    return len(designs)


def wrong(bracelets: list[str]) -> int:
    # Never flips a bracelet over.
    designs = set()
    for beads in bracelets:
        sides = [beads]
        designs.add(min(side[i:] + side[:i] for side in sides for i in range(len(side))))
    return len(designs)
