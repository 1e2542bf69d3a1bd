"""Strawberry Runners

On day 0 a garden has one strawberry plant, aged 0 days. On each later day, all plants get a day
older, then every plant aged 3 or more sprouts one new plant, aged 0. Return the number of
plants at the end of day `days` (0 to 200).
"""

TOPICS = ["recursion"]

IDEA = (
    "Today's plants are yesterday's, plus one sprout from each plant that already existed three days ago. "
    "Starting from `[1, 1, 1]`, each new count is therefore `plants[-1] + plants[-3]`. That is one addition per "
    "day."
)

HINTS = [
    "The plants that sprout today are those that existed three days ago.",
    "Days 0, 1 and 2 have one plant. After that, `plants[d] = plants[d - 1] + plants[d - 3]`.",
]

PUBLIC = [
    (3, 2),
    (6, 6),
    (2, 1),
]

HIDDEN = [
    (0, 1),
    (1, 1),
    (4, 3),
    (5, 4),
    (7, 9),
    (10, 28),
    (25, 8641),
    (60, 5582216355),
    (200, 972248041367800504724352407998099),
]


def strawberry_runners(days: int) -> int:
    plants = [1, 1, 1]
    for _ in range(days - 2):
        plants.append(plants[-1] + plants[-3])
    return plants[days]


def wrong(days: int) -> int:
    # Lets plants sprout at two days old.
    plants = [1, 1, 1]
    for _ in range(days - 2):
        plants.append(plants[-1] + plants[-2])
    return plants[days]
