"""Spare Bridges

There are `n` islands, numbered from 0. The two-way `bridges`, each `[a, b]` with different
ends, are built in the order given, and a pair may repeat. A bridge is spare if you could
already walk between its ends, over any number of earlier bridges. Return the indexes (from 0)
of the spare bridges, in increasing order.
"""

TOPICS = ["graphs"]

IDEA = (
    "Give each group of joined islands a leader, found by following `parent` links. A bridge is spare when "
    "both ends have the same leader; otherwise one leader is linked to the other. This simple union-find "
    "takes at most O(n) steps per bridge."
)

HINTS = [
    "Keep track of which islands are in the same group.",
    "A bridge inside a group is spare. Any other bridge merges two whole groups.",
]

PUBLIC = [
    (3, [[0, 1], [1, 2], [0, 2]], [2]),
    (4, [[0, 1], [2, 3], [1, 2]], []),
]

HIDDEN = [
    (1, [], []),
    (2, [[0, 1], [1, 0], [0, 1]], [1, 2]),
    (3, [[0, 1], [0, 2], [1, 2]], [2]),
    (4, [[0, 1], [2, 3], [0, 2], [1, 3]], [3]),
    (6, [[0, 1], [1, 2], [2, 0], [3, 4], [4, 5], [5, 3], [0, 5]], [2, 5]),
    (5, [[4, 0], [4, 1], [4, 2], [4, 3]], []),
    (7, [[6, 2], [3, 5], [6, 0], [5, 1], [2, 3], [0, 1], [4, 6], [4, 5]], [5, 7]),
    (5, [[0, 1], [1, 2], [2, 3], [3, 4], [4, 0], [1, 3]], [4, 5]),
]


def spare_bridges(n: int, bridges: list[list[int]]) -> list[int]:
    parent = list(range(n))

    def leader(island: int) -> int:
        while parent[island] != island:
            island = parent[island]
        return island

    spare = []
    for index, (a, b) in enumerate(bridges):
        if leader(a) == leader(b):
            spare.append(index)
        else:
            parent[leader(a)] = leader(b)
    return spare


def wrong(n: int, bridges: list[list[int]]) -> list[int]:
    # Moves one island to the other group, instead of its whole group.
    parent = list(range(n))

    def leader(island: int) -> int:
        while parent[island] != island:
            island = parent[island]
        return island

    spare = []
    for index, (a, b) in enumerate(bridges):
        if leader(a) == leader(b):
            spare.append(index)
        else:
            parent[a] = leader(b)
    return spare
