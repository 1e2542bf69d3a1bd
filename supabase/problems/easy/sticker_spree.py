"""Sticker Spree

A shop has one sticker at each of the positive `prices`, and you have `coins` to spend.
Return the largest number of stickers that you can buy.
"""

TOPICS = ["sorting"]

IDEA = (
    "Buying the cheapest sticker first always leaves the most coins for the rest. So go through the prices in "
    "increasing order, buying each one you can still afford. The sort costs O(n log n)."
)

HINTS = [
    "Which sticker leaves you the most money for the others?",
    "Buy from the cheapest upwards until you cannot pay.",
]

PUBLIC = [
    ([4, 1, 3, 9], 9, 3),
    ([5, 6], 4, 0),
]

HIDDEN = [
    ([], 10, 0),
    ([1], 0, 0),
    ([5], 5, 1),
    ([6, 2, 2, 2], 6, 3),
    ([1, 2, 3], 100, 3),
    ([3, 3, 3, 3], 11, 3),
    ([10, 1, 9, 1, 8], 10, 3),
    ([7, 4, 5], 8, 1),
]


def sticker_spree(prices: list[int], coins: int) -> int:
    bought = 0
    for price in sorted(prices):
        if price <= coins:
            coins -= price
            bought += 1
    return bought


def wrong(prices: list[int], coins: int) -> int:
    # Buys in the order given.
    bought = 0
    for price in prices:
        if price <= coins:
            coins -= price
            bought += 1
    return bought
