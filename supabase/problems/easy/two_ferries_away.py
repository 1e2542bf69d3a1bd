"""Two Ferries Away

Each `[a, b]` in `ferries` is a one-way ferry from island `a` to a different island `b`. Return,
in increasing order and without repeats, every island you can be on after exactly two ferry
rides from `home`. That may include `home` itself.
"""

TOPICS = ["graphs"]

IDEA = (
    "First collect the islands one ride from `home` in a set, then collect the destinations of all ferries that "
    "leave those islands. Sets remove the repeats. The cost is two passes over the ferries and a sort."
)

HINTS = [
    "First find where one ride can take you.",
    "Collect the set of islands one ride away, then the set of destinations of ferries that leave those.",
]

PUBLIC = [
    ([[0, 1], [1, 3], [1, 2]], 0, [2, 3]),
    ([[4, 5], [5, 4]], 4, [4]),
]

HIDDEN = [
    ([], 0, []),
    ([[0, 1]], 0, []),
    ([[0, 1], [0, 2], [1, 2]], 0, [2]),
    ([[0, 1], [0, 2], [1, 3], [2, 3]], 0, [3]),
    ([[1, 0], [2, 1]], 0, []),
    ([[2, 3], [1, 2], [3, 4]], 1, [3]),
    ([[7, 1], [1, 40], [1, 9], [1, 7]], 7, [7, 9, 40]),
    ([[0, 1], [1, 2], [2, 0]], 2, [1]),
    ([[0, 1], [1, 2]], 5, []),
]


def two_ferries_away(ferries: list[list[int]], home: int) -> list[int]:
    first = {b for a, b in ferries if a == home}
    return sorted({b for a, b in ferries if a in first})


def wrong(ferries: list[list[int]], home: int) -> list[int]:
    # Leaves out islands that are also one ride away.
    first = {b for a, b in ferries if a == home}
    return sorted({b for a, b in ferries if a in first} - first)
