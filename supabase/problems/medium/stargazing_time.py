"""Stargazing Time

The sky is dark during the `[start, end]` spans in `dark`, and cloudless during those in
`clear`. Within each list, spans have positive length, are in time order, and neither overlap
nor touch. Return, in time order, the whole `[start, end]` spans when it is both dark and clear
for at least `minimum` minutes. `minimum` is at least 1, and times can reach `10**10`.
"""

TOPICS = ["lists"]

IDEA = (
    "Keep an index into each list. The two current spans overlap from the later start to the earlier end, which "
    "is kept if it is long enough. The span that ends first can overlap nothing else, so its index moves on, and "
    "each list is walked once."
)

HINTS = [
    "One span may overlap several spans of the other list.",
    "Keep an index in each list, record the overlap if it is long enough, and advance the span that ends first.",
]

PUBLIC = [
    ([[0, 10], [20, 30]], [[5, 24]], 3, [[5, 10], [20, 24]]),
    ([[0, 10]], [[8, 15]], 5, []),
]

HIDDEN = [
    ([], [[0, 5]], 1, []),
    ([[0, 5]], [], 1, []),
    ([[0, 5]], [[5, 9]], 1, []),
    ([[2, 6]], [[2, 6]], 4, [[2, 6]]),
    ([[0, 100]], [[1, 3], [10, 20], [95, 120]], 5, [[10, 20], [95, 100]]),
    ([[0, 2], [4, 6], [8, 10]], [[1, 5], [6, 9]], 1, [[1, 2], [4, 5], [8, 9]]),
    ([[0, 5], [7, 12]], [[2, 5], [6, 12]], 2, [[2, 5], [7, 12]]),
    ([[0, 1000000000]], [[7, 2000000000]], 60, [[7, 1000000000]]),
]


def stargazing_time(dark: list[list[int]], clear: list[list[int]], minimum: int) -> list[list[int]]:
    spans = []
    i = j = 0
    while i < len(dark) and j < len(clear):
        start, end = max(dark[i][0], clear[j][0]), min(dark[i][1], clear[j][1])
        if end - start >= minimum:
            spans.append([start, end])
        if dark[i][1] < clear[j][1]:
            i += 1
        else:
            j += 1
    return spans


def wrong(dark: list[list[int]], clear: list[list[int]], minimum: int) -> list[list[int]]:
    # Drops a span of exactly the minimum length.
    spans = []
    i = j = 0
    while i < len(dark) and j < len(clear):
        start, end = max(dark[i][0], clear[j][0]), min(dark[i][1], clear[j][1])
        if end - start > minimum:
            spans.append([start, end])
        if dark[i][1] < clear[j][1]:
            i += 1
        else:
            j += 1
    return spans
