"""Door Digits

The doors in a hotel are numbered 1 to `doors`, and each digit on each door is a separate
sticker. Return how many stickers are needed. `doors` is from 0 to `10**15`, so there may be too
many to visit one by one.
"""

TOPICS = ["numbers"]

IDEA = (
    "Count by digit place instead of by door: every door from 1 up has a ones digit, every door from 10 up has a "
    "tens digit, and so on. Each place therefore needs `doors - 10**place + 1` stickers. That is one step per "
    "digit of `doors`."
)

HINTS = [
    "How many doors have at least one digit? At least two?",
    "For each power of ten `p` up to `doors`, add `doors - p + 1`.",
]

PUBLIC = [
    (7, 7),
    (12, 15),
]

HIDDEN = [
    (0, 0),
    (1, 1),
    (9, 9),
    (10, 11),
    (99, 189),
    (100, 192),
    (365, 987),
    (1000, 2893),
    (123456789, 999999999),
    (1000000000000000, 14888888888888905),
]


def door_digits(doors: int) -> int:
    return sum(doors - 10**place + 1 for place in range(len(str(doors))))


def wrong(doors: int) -> int:
    # Misses one door for each place after the first.
    return doors + sum(doors - int(10**place) for place in range(1, len(str(doors))))
