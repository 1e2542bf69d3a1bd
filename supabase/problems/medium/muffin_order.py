"""Muffin Order

A bakery sells muffins only in packs. Each `[size, price]` in `packs` is a pack that you can buy
any number of times; both numbers are positive. Return the lowest cost of buying at least
`needed` muffins (0 to 2000). Spare muffins are fine, and there is at least one kind of pack.
"""

TOPICS = ["recursion"]

IDEA = (
    "`cost[count]` is the lowest cost of at least `count` muffins, filled in from 0 upwards. For each count, try "
    "every pack as the last one bought and add the cost of the rest; `max(0, ...)` allows spare muffins. The work "
    "is `needed` multiplied by the number of packs."
)

HINTS = [
    "The pack with the best price per muffin is not always the right one.",
    "Fill a table upwards: `cost[n]` is the minimum of `price + cost[max(0, n - size)]` over the packs.",
]

PUBLIC = [
    ([[1, 3], [6, 10]], 5, 10),
    ([[4, 7], [3, 6]], 7, 13),
]

HIDDEN = [
    ([[2, 5]], 0, 0),
    ([[2, 5]], 7, 20),
    ([[100, 4], [1, 5]], 1, 4),
    ([[5, 10], [3, 7]], 6, 14),
    ([[6, 10], [1, 3]], 13, 23),
    ([[4, 9], [4, 8]], 8, 16),
    ([[6, 11], [9, 16], [20, 35]], 43, 78),
    ([[7, 13], [12, 22], [1, 3]], 2000, 3668),
    ([[10, 9], [1, 1]], 29, 27),
]


def muffin_order(packs: list[list[int]], needed: int) -> int:
    cost = [0]
    for count in range(1, needed + 1):
        cost.append(min(price + cost[max(0, count - size)] for size, price in packs))
    return cost[needed]


def wrong(packs: list[list[int]], needed: int) -> int:
    # Buys only one kind of pack.
    return min((needed + size - 1) // size * price for size, price in packs)
