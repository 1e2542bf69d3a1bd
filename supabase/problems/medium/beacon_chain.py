"""Beacon Chain

There are `n` hills (at least 1), numbered from 0. Each `[a, b]` in `views` means that those two
hills can see each other. The hills in `lit` light their beacons at minute 0. Every other hill
lights its own one minute after it first sees one. Return the minute when the last beacon is
lit, or -1 if some hill stays dark.
"""

from collections import deque

TOPICS = ["graphs", "searching"]

IDEA = (
    "Run a breadth-first search from all the lit hills at once, giving each new hill a time one minute after the "
    "hill that reached it. If every hill gets a time, the latest is the answer. Each hill is visited once, and "
    "each view checked at most twice."
)

HINTS = [
    "Spread outwards from all the lit hills at once.",
    "Run a breadth-first search whose queue starts with every hill in `lit`, and take the greatest distance.",
]

PUBLIC = [
    (4, [[0, 1], [1, 2], [2, 3]], [0], 3),
    (3, [[0, 1]], [0], -1),
]

HIDDEN = [
    (1, [], [0], 0),
    (1, [], [], -1),
    (2, [[0, 1]], [1], 1),
    (5, [[0, 1], [1, 2], [2, 3], [3, 4]], [0, 4], 2),
    (4, [[0, 1], [2, 3]], [0, 3], 1),
    (3, [], [0, 1, 2], 0),
    (6, [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 0]], [2], 3),
    (4, [[0, 1], [2, 3]], [0, 1], -1),
    (7, [[5, 6], [4, 5], [3, 4], [0, 1], [1, 2], [2, 3], [0, 3]], [0], 4),
]


def beacon_chain(n: int, views: list[list[int]], lit: list[int]) -> int:
    neighbours: list[list[int]] = [[] for _ in range(n)]
    for a, b in views:
        neighbours[a].append(b)
        neighbours[b].append(a)
    minute = dict.fromkeys(lit, 0)
    queue = deque(minute)
    while queue:
        hill = queue.popleft()
        for other in neighbours[hill]:
            if other not in minute:
                minute[other] = minute[hill] + 1
                queue.append(other)
    return max(minute.values()) if len(minute) == n else -1


def wrong(n: int, views: list[list[int]], lit: list[int]) -> int:
    # Treats each view as one-way.
    neighbours: list[list[int]] = [[] for _ in range(n)]
    for a, b in views:
        neighbours[a].append(b)
    minute = dict.fromkeys(lit, 0)
    queue = deque(minute)
    while queue:
        hill = queue.popleft()
        for other in neighbours[hill]:
            if other not in minute:
                minute[other] = minute[hill] + 1
                queue.append(other)
    return max(minute.values()) if len(minute) == n else -1
