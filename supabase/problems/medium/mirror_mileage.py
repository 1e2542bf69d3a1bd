"""Mirror Mileage

A van's mileage is `miles` (0 to `10**18`). Return the smallest greater whole number that reads
the same forwards and backwards, written without leading zeros. Counting upwards is too slow.
"""

TOPICS = ["numbers", "strings"]

IDEA = (
    "A palindrome is fixed by its first half, middle digit included. Mirror the first half of `miles + 1`, "
    "and if that is too small, add 1 to the half and mirror again. A half of all nines is never too small, so"
    " the length stays the same and the work is O(digits)."
)

HINTS = [
    "The first half of the digits decides the rest.",
    "Mirror the first half of `miles + 1`. If the result is too small, add 1 to that half and mirror again.",
]

PUBLIC = [
    (123, 131),
    (4510, 4554),
]

HIDDEN = [
    (0, 1),
    (9, 11),
    (10, 11),
    (99, 101),
    (121, 131),
    (1991, 2002),
    (12932, 13031),
    (899998, 900009),
    (1000000000000000000, 1000000000000000001),
    (123456789987654321, 123456790097654321),
    (99999999999999999, 100000000000000001),
]


def mirror_mileage(miles: int) -> int:
    digits = str(miles + 1)
    copied = len(digits) // 2

    def mirror(half: str) -> int:
        return int(half + half[:copied][::-1])

    half = digits[: len(digits) - copied]
    if mirror(half) > miles:
        return mirror(half)
    return mirror(str(int(half) + 1))


def wrong(miles: int) -> int:
    # Takes the length from the old mileage, so 9 leads to 10.
    digits = str(miles)
    copied = len(digits) // 2

    def mirror(half: str) -> int:
        return int(half + half[:copied][::-1])

    half = digits[: len(digits) - copied]
    if mirror(half) > miles:
        return mirror(half)
    return mirror(str(int(half) + 1))
