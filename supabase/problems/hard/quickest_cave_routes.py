"""Quickest Cave Routes

A cave has `n` chambers (1 to 30), numbered from 0. Each `[a, b]` in `tunnels` joins two
different chambers both ways; no pair repeats. A quickest route goes from chamber 0 to chamber
`n - 1` through the fewest tunnels. Return, in increasing order, the chambers that are on every
quickest route, including both ends, or `[]` if there is no route.
"""

from collections import Counter, deque

TOPICS = ["graphs", "searching"]

IDEA = (
    "Breadth-first searches from both ends show which chambers are on some quickest route: those whose two "
    "distances add up to the shortest length. Every such route has exactly one chamber at each distance from the "
    "start, so a chamber is on all of them when no other of these shares its distance. Each search scans the "
    "tunnels once per chamber."
)

HINTS = [
    "Find every chamber's distance from each end.",
    (
        "A chamber is on some quickest route if its two distances add up to the shortest. It is on all of "
        "them if no other such chamber is equally far from the start."
    ),
]

PUBLIC = [
    (4, [[0, 1], [0, 2], [1, 3], [2, 3]], [0, 3]),
    (3, [[0, 1], [1, 2]], [0, 1, 2]),
]

HIDDEN = [
    (1, [], [0]),
    (2, [], []),
    (2, [[1, 0]], [0, 1]),
    (3, [[0, 1], [1, 2], [0, 2]], [0, 2]),
    (4, [[0, 1], [0, 2], [2, 3]], [0, 2, 3]),
    (5, [[0, 3], [3, 4], [0, 1], [1, 2], [2, 4]], [0, 3, 4]),
    (7, [[0, 1], [0, 2], [1, 3], [2, 3], [3, 4], [3, 5], [4, 6], [5, 6]], [0, 3, 6]),
    (5, [[3, 0], [1, 3], [2, 1], [4, 2]], [0, 1, 2, 3, 4]),
    (5, [[0, 1], [1, 2], [3, 4]], []),
    (8, [[0, 5], [5, 1], [5, 2], [1, 3], [2, 3], [3, 7], [0, 4], [4, 6], [6, 1]], [0, 3, 5, 7]),
]


def quickest_cave_routes(n: int, tunnels: list[list[int]]) -> list[int]:
    def distances(start: int) -> dict[int, int]:
        steps = {start: 0}
        queue = deque([start])
        while queue:
            here = queue.popleft()
            for a, b in tunnels:
                if here in (a, b) and (there := a + b - here) not in steps:
                    steps[there] = steps[here] + 1
                    queue.append(there)
        return steps

    out, back = distances(0), distances(n - 1)
    if n - 1 not in out:
        return []
    used = [chamber for chamber in out if out[chamber] + back[chamber] == out[n - 1]]
    layers = Counter(out[chamber] for chamber in used)
    return sorted(chamber for chamber in used if layers[out[chamber]] == 1)


def wrong(n: int, tunnels: list[list[int]]) -> list[int]:
    # Lets chambers that are on no quickest route count as alternatives.
    def distances(start: int) -> dict[int, int]:
        steps = {start: 0}
        queue = deque([start])
        while queue:
            here = queue.popleft()
            for a, b in tunnels:
                if here in (a, b) and (there := a + b - here) not in steps:
                    steps[there] = steps[here] + 1
                    queue.append(there)
        return steps

    out, back = distances(0), distances(n - 1)
    if n - 1 not in out:
        return []
    used = [chamber for chamber in out if out[chamber] + back[chamber] == out[n - 1]]
    layers = Counter(out.values())
    return sorted(chamber for chamber in used if layers[out[chamber]] == 1)
