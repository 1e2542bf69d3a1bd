"""Slide Queue

Children queue for a slide, and child `i` wants `goes[i]` goes (1 to `10**12`). Child 0 is at
the front. A go takes one minute, and then the child joins the back of the queue at once if they
want more. Starting from minute 0, return the minute when each child finishes their last go, in
the order given. There are 0 to 50 children.
"""

TOPICS = ["counting", "lists"]

IDEA = (
    "A child who wants `g` goes finishes in round `g`. By then they and everyone ahead have had up to `g` "
    "goes, and everyone behind has had up to `g - 1`. Adding those up for each child takes O(n * n) time, "
    "however large the numbers are."
)

HINTS = [
    "When one child finishes, how many goes has each of the others had?",
    "For a child who wants `g` goes, those ahead have had at most `g`, and those behind at most `g - 1`.",
]

PUBLIC = [
    ([2, 1, 3], [4, 2, 6]),
    ([2, 2], [3, 4]),
]

HIDDEN = [
    ([], []),
    ([5], [5]),
    ([1, 1, 1], [1, 2, 3]),
    ([4, 1], [5, 2]),
    ([5, 3, 1], [9, 7, 3]),
    ([1, 2, 3, 4], [1, 5, 8, 10]),
    ([3, 7, 2, 7, 1, 4], [12, 23, 9, 24, 5, 18]),
    ([1000000000000, 1, 1000000000000], [2000000000000, 2, 2000000000001]),
    ([999999999, 123456789012, 5, 40000000000], [3000000000, 164456789016, 19, 81000000004]),
]


def slide_queue(goes: list[int]) -> list[int]:
    finishes = []
    for child, wanted in enumerate(goes):
        ahead = sum(min(other, wanted) for other in goes[:child])
        behind = sum(min(other, wanted - 1) for other in goes[child + 1 :])
        finishes.append(ahead + wanted + behind)
    return finishes


def wrong(goes: list[int]) -> list[int]:
    # Forgets that children further back may have left already.
    finishes = []
    for child, wanted in enumerate(goes):
        ahead = sum(min(other, wanted) for other in goes[:child])
        behind = (wanted - 1) * len(goes[child + 1 :])
        finishes.append(ahead + wanted + behind)
    return finishes
