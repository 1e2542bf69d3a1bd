"""Alien Zeros

Aliens write numbers in base `base` (2 to 1000000). They multiply together all the whole numbers
from 1 to `n` (0 to `10**18`); for `n = 0` the product is 1. Return how many zeros the product
ends with when it is written in their base.
"""

from collections import Counter

TOPICS = ["numbers"]

IDEA = (
    "Each final zero is one factor of `base`, so first split the base into primes by trial division. A prime "
    "appears in the product `n // prime` times, plus `n // prime**2`, and so on; dividing that by its power in "
    "the base says how many zeros it can supply, and the scarcest prime decides. Factoring takes about the square "
    "root of `base` steps."
)

HINTS = [
    "Each zero uses up one full set of the base's prime factors.",
    (
        "A prime `p` divides the product `n // p + n // p**2 + ...` times. Floor-divide that by its power in "
        "the base, and take the minimum over the primes."
    ),
]

PUBLIC = [
    (10, 10, 2),
    (4, 2, 3),
    (6, 9, 1),
]

HIDDEN = [
    (0, 10, 0),
    (1, 2, 0),
    (6, 7, 0),
    (3, 12, 0),
    (10, 16, 2),
    (30, 48, 6),
    (100, 360, 24),
    (1000000000000000000, 10, 249999999999999995),
    (1000000000000000000, 999983, 1000018000324),
    (123456789012, 786432, 6858710499),
    (1000, 1000000, 41),
]


def alien_zeros(n: int, base: int) -> int:
    def copies(prime: int, limit: int) -> int:
        return limit // prime + copies(prime, limit // prime) if limit else 0

    powers: Counter[int] = Counter()
    factor = 2
    while factor * factor <= base:
        if base % factor:
            factor += 1
        else:
            powers[factor] += 1
            base //= factor
    powers[base] += 1
    return min(copies(prime, n) // power for prime, power in powers.items())


def wrong(n: int, base: int) -> int:
    # Looks only at the largest prime factor.
    def copies(prime: int, limit: int) -> int:
        return limit // prime + copies(prime, limit // prime) if limit else 0

    powers: Counter[int] = Counter()
    factor = 2
    while factor * factor <= base:
        if base % factor:
            factor += 1
        else:
            powers[factor] += 1
            base //= factor
    powers[base] += 1
    return copies(base, n) // powers[base]
