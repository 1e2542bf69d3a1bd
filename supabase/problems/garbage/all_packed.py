"""All Packed

Return whether every item in `needed` is also in `bag`. One of an item is enough, however often
it is listed. If nothing is needed, return `True`.
"""

TOPICS = ["lists", "searching"]

IDEA = (
    "As sets, the question is whether `needed` is a subset of `bag`, which `<=` answers. Building and "
    "comparing the sets takes O(n + m) time."
)

HINTS = [
    "Order and repeats do not matter, so try sets.",
    "`<=` tests whether one set is inside another.",
]

PUBLIC = [
    (["hat", "map"], ["map", "cup", "hat"], True),
    (["tent", "map"], ["map"], False),
]

HIDDEN = [
    ([], [], True),
    ([], ["cup"], True),
    (["cup"], [], False),
    (["hat"], ["hat"], True),
    (["peg", "peg"], ["peg"], True),
    (["cup"], ["cupcake"], False),
    (["a", "b"], ["b", "a"], True),
    (["a", "b"], ["a", "a", "c"], False),
]


def all_packed(needed: list[str], bag: list[str]) -> bool:
    return set(needed) <= set(bag)


def wrong(needed: list[str], bag: list[str]) -> bool:
    # Demands something extra in the bag.
    return set(needed) < set(bag)
