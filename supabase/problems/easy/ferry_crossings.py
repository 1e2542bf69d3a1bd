"""Ferry Crossings

Carts with the given positive `weights` queue for a ferry and must board in order. One
crossing carries a total weight of at most `limit`, and no cart is heavier than that. Return
the fewest crossings that carry them all, or 0 if there are no carts.
"""

TOPICS = ["lists", "simulation"]

IDEA = (
    "`room` is the weight that the current crossing can still take. When a cart does not fit, start a new "
    "crossing with the full `limit`; beginning with no room makes the first cart start the first one. Filling "
    "each crossing as far as possible never hurts, so one pass is enough."
)

HINTS = [
    "Fill each crossing as far as you can.",
    "Track the room left, and start a new crossing when the next cart does not fit.",
]

PUBLIC = [
    ([4, 3, 5, 2], 8, 2),
    ([6, 6, 1], 10, 2),
]

HIDDEN = [
    ([], 5, 0),
    ([5], 5, 1),
    ([2, 3], 5, 1),
    ([3, 3, 3], 5, 3),
    ([1, 5, 1], 5, 3),
    ([1, 1, 1, 1, 1], 2, 3),
    ([6, 6, 4, 4], 10, 3),
    ([1, 2, 3], 100, 1),
    ([4, 4, 4, 4], 4, 4),
]


def ferry_crossings(weights: list[int], limit: int) -> int:
    crossings = room = 0
    for weight in weights:
        if weight > room:
            crossings += 1
            room = limit
        room -= weight
    return crossings


def wrong(weights: list[int], limit: int) -> int:
    # Divides the total weight as if carts could be split.
    return -(-sum(weights) // limit)
