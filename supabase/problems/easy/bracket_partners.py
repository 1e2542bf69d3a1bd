"""Bracket Partners

The round brackets in `text` are balanced, and other characters may stand among them. Return an
`[open, close]` pair of indexes (from 0) for each `(` and the `)` that matches it, in increasing
order of `open`. With no brackets, return an empty list.
"""

TOPICS = ["stacks", "strings"]

IDEA = (
    "A stack holds the indexes of the brackets that are still open, and each `)` closes the latest one. "
    "Pairs are found in closing order, so they are sorted at the end, in O(n log n) time."
)

HINTS = [
    "A `)` matches the latest `(` that is still open.",
    "Push the index of each `(`, pop at each `)`, then sort the pairs.",
]

PUBLIC = [
    ("(a)(b)", [[0, 2], [3, 5]]),
    ("hi (there)", [[3, 9]]),
]

HIDDEN = [
    ("", []),
    ("plain", []),
    ("()", [[0, 1]]),
    ("(())", [[0, 3], [1, 2]]),
    ("(()())", [[0, 5], [1, 2], [3, 4]]),
    ("a(b(c)d)e", [[1, 7], [3, 5]]),
    ("((()))", [[0, 5], [1, 4], [2, 3]]),
    ("()(())", [[0, 1], [2, 5], [3, 4]]),
]


def bracket_partners(text: str) -> list[list[int]]:
    still_open = []
    pairs = []
    for index, character in enumerate(text):
        if character == "(":
            still_open.append(index)
        elif character == ")":
            pairs.append([still_open.pop(), index])
    return sorted(pairs)


def wrong(text: str) -> list[list[int]]:
    # Leaves the pairs in closing order.
    still_open = []
    pairs = []
    for index, character in enumerate(text):
        if character == "(":
            still_open.append(index)
        elif character == ")":
            pairs.append([still_open.pop(), index])
    return pairs
