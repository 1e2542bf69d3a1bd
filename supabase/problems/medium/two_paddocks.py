"""Two Paddocks

There are `n` ponies (1 to 70), numbered from 0. Each goes in either the north or the south
paddock, and a paddock may stay empty. Each `[a, b]` in `rivals` names two different ponies that
must be kept apart. Return the number of ways to place all the ponies, which may be 0.
"""

TOPICS = ["graphs", "recursion"]

IDEA = (
    "Placing one pony forces the side of every pony linked to it through rivals, and `place` follows those links "
    "depth first, watching for a clash. Each linked group can go two ways round, so it doubles the count, while "
    "any clash makes it 0. Each pony scans the rivals list at most once."
)

HINTS = [
    "Placing one pony decides the place of every pony linked to it.",
    "Two-colour each connected group. Any clash gives 0; otherwise each group doubles the answer.",
]

PUBLIC = [
    (4, [[0, 1], [2, 3]], 4),
    (3, [[0, 1], [1, 2], [2, 0]], 0),
]

HIDDEN = [
    (1, [], 2),
    (3, [], 8),
    (2, [[1, 0]], 2),
    (3, [[0, 2]], 4),
    (4, [[0, 1], [1, 2], [2, 3], [3, 0]], 2),
    (5, [[0, 1], [1, 2], [2, 3], [3, 4], [4, 0]], 0),
    (6, [[0, 1], [3, 4], [4, 5], [5, 3]], 0),
    (4, [[0, 2], [1, 3], [2, 3]], 2),
    (70, [[0, 69], [5, 6]], 295147905179352825856),
    (7, [[0, 1], [0, 2], [4, 5]], 16),
]


def two_paddocks(n: int, rivals: list[list[int]]) -> int:
    north: dict[int, bool] = {}

    def place(pony: int, side: bool) -> bool:
        if pony in north:
            return north[pony] == side
        north[pony] = side
        return all(place(a + b - pony, not side) for a, b in rivals if pony in (a, b))

    ways = 1
    for pony in range(n):
        if pony not in north:
            ways *= 2 if place(pony, True) else 0
    return ways


def wrong(n: int, rivals: list[list[int]]) -> int:
    # Ignores ponies that have no rival.
    north: dict[int, bool] = {}

    def place(pony: int, side: bool) -> bool:
        if pony in north:
            return north[pony] == side
        north[pony] = side
        return all(place(a + b - pony, not side) for a, b in rivals if pony in (a, b))

    ways = 1
    for pony in {pony for pair in rivals for pony in pair}:
        if pony not in north:
            ways *= 2 if place(pony, True) else 0
    return ways
