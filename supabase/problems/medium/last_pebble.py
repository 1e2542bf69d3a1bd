"""Last Pebble

Two players take turns removing pebbles from a pile of `pebbles` (0 to 1000). A turn removes
exactly one of the amounts in `takes`, which are distinct and positive, and never more than the
pile holds. A player with no possible move loses. Both play perfectly. Return, in increasing
order, every amount that the first player can open with and win.
"""

TOPICS = ["recursion", "numbers"]

IDEA = (
    "A pile is winning if some move leaves a losing pile. Fill in that table from 0 upwards, then keep the "
    "openings that leave a losing pile. It takes O(pebbles * len(takes)) time."
)

HINTS = [
    "Work out who wins with 0 pebbles, then 1, then 2.",
    "A pile wins for the player to move if any legal take leaves a pile that loses.",
]

PUBLIC = [
    (5, [1, 2, 3], [1]),
    (6, [1, 2], []),
]

HIDDEN = [
    (0, [1], []),
    (3, [5, 4], []),
    (4, [4, 1, 3], [4]),
    (7, [], []),
    (9, [5, 1, 3], [1, 3, 5]),
    (10, [2, 7, 8], []),
    (100, [1, 4, 9, 16], []),
    (1000, [13, 2, 7, 29], [13, 29]),
    (5, [4, 3, 2], [4]),
    (999, [6, 1, 10], []),
]


def last_pebble(pebbles: int, takes: list[int]) -> list[int]:
    wins: list[bool] = []
    for pile in range(pebbles + 1):
        wins.append(any(take <= pile and not wins[pile - take] for take in takes))
    return sorted(take for take in takes if take <= pebbles and not wins[pebbles - take])


def wrong(pebbles: int, takes: list[int]) -> list[int]:
    # Does not allow a move that empties the pile at once.
    wins: list[bool] = []
    for pile in range(pebbles + 1):
        wins.append(any(take <= pile and not wins[pile - take] for take in takes))
    return sorted(take for take in takes if take < pebbles and not wins[pebbles - take])
