"""Spend the Voucher

You want two different items whose `prices` add up to exactly `voucher`. Return their indexes
(from 0) as `[i, j]` with `i < j`, or `None` if there is no such pair. If several pairs work,
take the smallest `j`, and then the smallest `i`.
"""

TOPICS = ["dictionaries", "searching"]

IDEA = (
    "Walk the prices while a dict remembers where each one first appeared. At each item, look up the "
    "price that would complete the voucher. Each lookup takes constant time, so the whole search is O(n)."
)

HINTS = [
    "For each item, you know the price that its partner must have.",
    "Keep a dict from each price seen so far to its first index.",
]

PUBLIC = [
    ([4, 9, 6, 2], 10, [0, 2]),
    ([5, 3], 10, None),
]

HIDDEN = [
    ([], 5, None),
    ([8], 8, None),
    ([5, 5], 10, [0, 1]),
    ([2, 2, 8], 10, [0, 2]),
    ([1, 4, 6, 9], 10, [1, 2]),
    ([3, 3, 3], 6, [0, 1]),
    ([1, 2, 4], 8, None),
    ([7, 1, 5, 1, 12], 13, [1, 4]),
]


def spend_the_voucher(prices: list[int], voucher: int) -> list[int] | None:
    first_index: dict[int, int] = {}
    for j, price in enumerate(prices):
        rest = voucher - price
        if rest in first_index:
            return [first_index[rest], j]
        first_index.setdefault(price, j)
    return None


def wrong(prices: list[int], voucher: int) -> list[int] | None:
    # Remembers the latest index of a price, not the first.
    first_index: dict[int, int] = {}
    for j, price in enumerate(prices):
        rest = voucher - price
        if rest in first_index:
            return [first_index[rest], j]
        first_index[price] = j
    return None
