"""Higher or Lower

A robot looks for a `secret` number from 1 to `top`, which is at most `10**9`. It always guesses
`(low + high) // 2`, where `low` and `high` are the smallest and largest numbers still possible.
After a miss it is told whether the secret is higher or lower. Return all its guesses in order,
ending with the secret.
"""

TOPICS = ["searching", "simulation"]

IDEA = (
    "This is binary search: keep the range of numbers still possible, and after a miss move one end just "
    "past the guess. The range halves each time, so there are O(log top) guesses."
)

HINTS = [
    "Start with `low = 1` and `high = top`.",
    "A missed guess is no longer possible: use `guess + 1` or `guess - 1` as the new end.",
]

PUBLIC = [
    (9, 10, [5, 8, 9]),
    (2, 7, [4, 2]),
]

HIDDEN = [
    (1, 1, [1]),
    (1, 2, [1]),
    (2, 2, [1, 2]),
    (1, 10, [5, 2, 1]),
    (4, 10, [5, 2, 3, 4]),
    (10, 10, [5, 8, 9, 10]),
    (33, 100, [50, 25, 37, 31, 34, 32, 33]),
    (250000000, 1000000000, [500000000, 250000000]),
]


def higher_or_lower(secret: int, top: int) -> list[int]:
    low, high = 1, top
    guesses = []
    while True:
        guess = (low + high) // 2
        guesses.append(guess)
        if guess == secret:
            return guesses
        if guess < secret:
            low = guess + 1
        else:
            high = guess - 1


def wrong(secret: int, top: int) -> list[int]:
    # Keeps a guess that was too high in the range.
    low, high = 1, top
    guesses = []
    while True:
        guess = (low + high) // 2
        guesses.append(guess)
        if guess == secret:
            return guesses
        if guess < secret:
            low = guess + 1
        else:
            high = guess
