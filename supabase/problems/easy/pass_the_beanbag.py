"""Pass the Beanbag

Players are numbered from 0, and player `i` always throws the beanbag to player `target[i]`,
possibly themselves. Player `start` holds it first, and the game goes on for ever. Return how
many different players ever hold it.
"""

TOPICS = ["graphs", "simulation"]

IDEA = (
    "Follow the throws, adding each holder to a set. Once the beanbag reaches someone already in the set, the "
    "same throws repeat for ever, so the set's size is the answer. Each player is visited at most once."
)

HINTS = [
    "Once anyone holds it twice, nobody new will.",
    "Follow the throws, adding players to a set, until you meet one already in it.",
]

PUBLIC = [
    ([1, 2, 0, 0], 0, 3),
    ([1, 1, 0], 1, 1),
]

HIDDEN = [
    ([0], 0, 1),
    ([1, 0], 1, 2),
    ([1, 1], 0, 2),
    ([1, 2, 3, 3], 0, 4),
    ([1, 2, 3, 1], 0, 4),
    ([1, 0, 3, 4, 2], 3, 3),
    ([0, 0, 0, 0], 2, 2),
    ([3, 0, 1, 5, 2, 6, 5], 4, 7),
    ([0, 1, 2], 2, 1),
]


def pass_the_beanbag(target: list[int], start: int) -> int:
    seen = set()
    player = start
    while player not in seen:
        seen.add(player)
        player = target[player]
    return len(seen)


def wrong(target: list[int], start: int) -> int:
    # Misses the first holder unless the beanbag comes back.
    seen = set()
    player = target[start]
    while player not in seen:
        seen.add(player)
        player = target[player]
    return len(seen)
