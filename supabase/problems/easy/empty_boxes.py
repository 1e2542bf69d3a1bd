"""Boxes in Boxes

A `box` is a list that holds toys (integers) and other boxes. Return the total number of empty
boxes at any depth, including `box` itself if it is empty. A box that holds only an empty box is
not empty.
"""

TOPICS = ["recursion", "lists"]

IDEA = (
    "An empty box counts as 1. For any other box, the function calls itself on each box inside and adds up the "
    "answers, skipping the toys. Every item is looked at once."
)

HINTS = [
    "Ask the same question of every box inside.",
    "Return 1 for an empty list; otherwise add up the results for the items that are lists.",
]

PUBLIC = [
    ([1, [], [2], []], 2),
    ([[3, []]], 1),
]

HIDDEN = [
    ([], 1),
    ([0], 0),
    ([[]], 1),
    ([[[[]]]], 1),
    ([[], [], []], 3),
    ([1, [2, [3]]], 0),
    ([[[], []], [0, [[], 4]]], 3),
    ([[0], [0, []], []], 2),
    ([[[], [[], [[], []]]]], 4),
]


def empty_boxes(box: list[object]) -> int:
    if not box:
        return 1
    return sum(empty_boxes(item) for item in box if isinstance(item, list))


def wrong(box: list[object]) -> int:
    # Looks only one level down.
    return box.count([]) if box else 1
