"""Bookmark Diary

`pages` lists how many pages of a book you read on each day (0 or more). Return a list that
shows, for each day, how many pages you had read altogether by the end of it. With no days,
return an empty list.
"""

TOPICS = ["lists", "numbers"]
FIRST_STEP = True
IDEA = (
    "Keep a running total. Each day, add that day's pages and append the total so far to the answer. Nothing is "
    "added up twice, so it takes one step for each day."
)

HINTS = [
    "Each day's total is the total of the day before plus the new pages.",
    "Keep a `total` variable and append it to a list after every addition.",
]

PUBLIC = [
    ([5, 10, 3], [5, 15, 18]),
    ([7], [7]),
]

HIDDEN = [
    ([], []),
    ([0], [0]),
    ([1, 1, 1, 1], [1, 2, 3, 4]),
    ([4, 0, 6], [4, 4, 10]),
    ([0, 0, 2], [0, 0, 2]),
    ([20, 15], [20, 35]),
    ([3, 8, 3, 8], [3, 11, 14, 22]),
    ([100, 1, 10, 0], [100, 101, 111, 111]),
]


def bookmark_diary(pages: list[int]) -> list[int]:
    totals = []
    total = 0
    for today in pages:
        total += today
        totals.append(total)
    return totals


def wrong(pages: list[int]) -> list[int]:
    # Uses index, which finds the wrong day when two days are equal.
    totals = []
    for today in pages:
        totals.append(sum(pages[: pages.index(today) + 1]))
    return totals
