"""Free Smoothies

A stall gives you one free smoothie, in a new cup, for every `swap` empty cups (2 or more) that
you hand in. You have `cups` empty cups (0 to 1000). Once you drink a free smoothie, its cup can
be handed in too. Return how many free smoothies you can get.
"""

TOPICS = ["numbers", "simulation"]
FIRST_STEP = True
IDEA = (
    "Make one swap at a time, for as long as you have enough cups. Each swap takes `swap` cups away and gives one "
    "back. The loop runs once for each free smoothie."
)

HINTS = [
    "Each free smoothie leaves you with one more empty cup.",
    "While `cups >= swap`, take away `swap` cups, add 1 back and count a smoothie.",
]

PUBLIC = [
    (4, 3, 1),
    (9, 3, 4),
]

HIDDEN = [
    (0, 2, 0),
    (2, 3, 0),
    (3, 3, 1),
    (5, 3, 2),
    (2, 2, 1),
    (10, 2, 9),
    (15, 4, 4),
    (16, 4, 5),
    (1000, 10, 111),
]


def free_smoothies(cups: int, swap: int) -> int:
    smoothies = 0
    while cups >= swap:
        cups = cups - swap + 1
        smoothies += 1
    return smoothies


def wrong(cups: int, swap: int) -> int:
    # Will not swap when there are exactly enough cups.
    smoothies = 0
    while cups > swap:
        cups = cups - swap + 1
        smoothies += 1
    return smoothies
