"""Cut the Deck

Move the first `count` of the `cards` to the end, keeping their order, and return the new list.
`count` is from 0 to the number of cards.
"""

TOPICS = ["lists"]

IDEA = (
    "Two slices split the deck at `count`, and `+` joins them the other way round. Each card is copied, "
    "so it takes O(n) time."
)

HINTS = [
    "Split the list into two slices.",
    "Put `cards[count:]` before `cards[:count]`.",
]

PUBLIC = [
    ([1, 2, 3, 4], 2, [3, 4, 1, 2]),
    ([7, 5, 9], 0, [7, 5, 9]),
]

HIDDEN = [
    ([], 0, []),
    ([4], 1, [4]),
    ([1, 2, 3], 1, [2, 3, 1]),
    ([1, 2, 3], 2, [3, 1, 2]),
    ([1, 2, 3], 3, [1, 2, 3]),
    ([8, 8, 2, 6, 1], 2, [2, 6, 1, 8, 8]),
    ([5, 6], 1, [6, 5]),
    ([9, 3, 7, 1, 4, 2], 5, [2, 9, 3, 7, 1, 4]),
]


def cut_the_deck(cards: list[int], count: int) -> list[int]:
    return cards[count:] + cards[:count]


def wrong(cards: list[int], count: int) -> list[int]:
    # Moves cards from the end to the front.
    return cards[-count:] + cards[:-count]
