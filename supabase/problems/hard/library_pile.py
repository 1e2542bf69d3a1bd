"""Library Pile

Each of your library `books` is `[days, due]`: it takes `days` days to read, and counts only
if finished within `due` days from now. Both are positive. You read one book at a time, in
any order, and may skip books. Return the most books you can finish on time. There are at
most 40 books.
"""

import heapq

TOPICS = ["sorting"]

IDEA = (
    "Take the books in order of due date. Whenever the total reading time overshoots the current one, drop the "
    "longest book taken so far, which frees the most time for the loss of one book. A heap of negated lengths "
    "finds that book quickly, so the cost is O(n log n)."
)

HINTS = [
    "Consider the books by due date, and be ready to change your mind about one.",
    "Take every book in turn; whenever the total time passes the due date, drop the longest book taken so far.",
]

PUBLIC = [
    ([[3, 4], [2, 5], [4, 6]], 2),
    ([[5, 3]], 0),
]

HIDDEN = [
    ([], 0),
    ([[2, 2]], 1),
    ([[5, 5], [2, 6], [2, 6], [2, 6]], 3),
    ([[1, 10], [4, 4]], 2),
    ([[3, 3], [3, 3], [3, 3]], 1),
    ([[9, 1], [8, 2]], 0),
    ([[4, 4], [3, 7], [1, 8], [2, 8], [2, 9]], 4),
    ([[1, 100], [2, 3], [3, 5], [10, 15]], 4),
    ([[6, 6], [5, 11], [1, 12], [3, 12], [3, 12], [4, 13]], 4),
    (
        [
            [30, 30],
            [2, 40],
            [2, 40],
            [2, 40],
            [2, 40],
            [2, 40],
            [2, 40],
            [2, 40],
            [2, 40],
            [2, 40],
            [2, 40],
            [3, 50],
            [3, 50],
            [3, 50],
            [3, 50],
            [3, 50],
            [3, 50],
            [3, 50],
            [3, 50],
            [3, 50],
            [3, 50],
            [4, 60],
            [4, 60],
            [4, 60],
            [4, 60],
            [1, 70],
        ],
        23,
    ),
]


def library_pile(books: list[list[int]]) -> int:
    taken: list[int] = []
    total = 0
    for days, due in sorted(books, key=lambda book: book[1]):
        heapq.heappush(taken, -days)
        total += days
        if total > due:
            total += heapq.heappop(taken)
    return len(taken)


def wrong(books: list[list[int]]) -> int:
    # Never gives up a long book to make room for shorter ones.
    total = count = 0
    for days, due in sorted(books, key=lambda book: book[1]):
        if total + days <= due:
            total += days
            count += 1
    return count
