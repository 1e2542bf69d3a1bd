"""Next Peg Pattern

A toy shows a number in binary, with one peg for each 1 bit. Return the smallest number greater
than `number` that uses exactly as many pegs. `number` is from 1 to `10**18`, so counting
upwards is too slow.
"""

TOPICS = ["numbers", "strings"]

IDEA = (
    "Write the number in binary with a 0 in front, and find the last `01`. Changing it to `10` makes the number "
    "bigger at the lowest place possible, and sorting the digits after it, zeros first, makes the rest as small "
    "as possible. Only about 60 digits are ever involved."
)

HINTS = [
    "Some 1 bit must move left, and it should be as far to the right as possible.",
    (
        "In the binary digits, with a 0 in front, turn the last `01` into `10`, then move the 1s after it to "
        "the far right."
    ),
]

PUBLIC = [
    (5, 6),
    (6, 9),
    (8, 16),
]

HIDDEN = [
    (1, 2),
    (3, 5),
    (7, 11),
    (12, 17),
    (23, 27),
    (78, 83),
    (156, 163),
    (576460752303423488, 1152921504606846976),
    (575334852396580864, 576460752303423743),
    (1000000000000000000, 1000000000000262144),
]


def next_peg_pattern(number: int) -> int:
    head, _, tail = f"0{number:b}".rpartition("01")
    return int(head + "10" + "".join(sorted(tail)), 2)


def wrong(number: int) -> int:
    # Leaves the lower pegs where they are.
    head, _, tail = f"0{number:b}".rpartition("01")
    return int(head + "10" + tail, 2)
