"""Balanced Bookends

Books with the given positive `widths` stand in a row. You pack some from the left end into
one box, and some from the right end into another, without skipping or sharing any book.
Both boxes must hold the same total width. Return the largest number of books you can pack,
or 0 if only empty boxes work.
"""

TOPICS = ["lists"]

IDEA = (
    "Work inwards from both ends, with `lead` as the left box's width minus the right's. Always give the next "
    "book to the box that is behind, or to the left on a tie, and note the number packed whenever `lead` is 0. "
    "Each book is packed once, so the cost is O(n)."
)

HINTS = [
    "Work inwards from both ends.",
    "Always add a book to the box with the smaller total, and note the count whenever the totals match.",
]

PUBLIC = [
    ([1, 2, 9, 3], 3),
    ([4, 1, 2], 0),
]

HIDDEN = [
    ([], 0),
    ([5], 0),
    ([3, 3], 2),
    ([2, 2, 2], 2),
    ([1, 1, 1, 1], 4),
    ([1, 2, 5, 4, 3, 1], 6),
    ([6, 1, 2, 3], 4),
    ([1, 5, 20, 2, 3, 1], 5),
    ([1, 2, 4, 8], 0),
    ([7, 3, 100, 4, 7], 2),
]


def balanced_bookends(widths: list[int]) -> int:
    left, right = 0, len(widths)
    lead = best = 0
    while left < right:
        if lead <= 0:
            lead += widths[left]
            left += 1
        else:
            right -= 1
            lead -= widths[right]
        if lead == 0:
            best = left + len(widths) - right
    return best


def wrong(widths: list[int]) -> int:
    # Stops at the first balance it finds.
    left, right = 0, len(widths)
    lead = best = 0
    while left < right and not best:
        if lead <= 0:
            lead += widths[left]
            left += 1
        else:
            right -= 1
            lead -= widths[right]
        if lead == 0:
            best = left + len(widths) - right
    return best
