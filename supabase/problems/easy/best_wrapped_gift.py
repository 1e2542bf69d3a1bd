"""Best Wrapped Gift

In `parcel`, `[` opens a box, `]` closes it and each letter is a gift. The brackets are
balanced. Return the gift that is inside the most boxes, taking the leftmost on a tie, or
`None` if there are no gifts. A gift may be inside no box at all.
"""

TOPICS = ["strings"]

IDEA = (
    "Keep the current `depth`, adding one at `[` and taking one away at `]`. A gift is remembered only when it is "
    "strictly deeper than the best so far, so the leftmost wins a tie; starting `best` at -1 lets an unboxed gift "
    "count. This takes one pass."
)

HINTS = [
    "Track how many boxes are open as you read.",
    "Remember a letter only when its depth beats the best so far, starting from -1.",
]

PUBLIC = [
    ("[a[b]c]", "b"),
    ("[[]]", None),
]

HIDDEN = [
    ("", None),
    ("x", "x"),
    ("[a][b]", "a"),
    ("a[b]", "b"),
    ("[[[]]][z]", "z"),
    ("[[pq]r]", "p"),
    ("[a][b][[c]]", "c"),
    ("[]m[]n", "m"),
    ("[[a]][b[c[d]]]e", "d"),
]


def best_wrapped_gift(parcel: str) -> str | None:
    gift = None
    depth, best = 0, -1
    for char in parcel:
        if char == "[":
            depth += 1
        elif char == "]":
            depth -= 1
        elif depth > best:
            gift, best = char, depth
    return gift


def wrong(parcel: str) -> str | None:
    # Takes the rightmost gift on a tie.
    gift = None
    depth, best = 0, -1
    for char in parcel:
        if char == "[":
            depth += 1
        elif char == "]":
            depth -= 1
        elif depth >= best:
            gift, best = char, depth
    return gift
