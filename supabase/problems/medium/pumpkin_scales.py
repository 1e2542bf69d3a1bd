"""Pumpkin Scales

A pumpkin of `grams` grams (1 to `10**12`) sits on the left pan of a balance. You own one weight
of each size 1, 3, 9, 27 and so on, and may put weights on either pan. Exactly one choice makes
the pans balance. Return it as `[left_weights, right_weights]`, each in increasing order.
"""

TOPICS = ["numbers"]

IDEA = (
    "Only the smallest weight can fix the remainder by 3: a remainder of 1 puts it on the right, and 2 puts "
    "it beside the pumpkin. What is left is a multiple of 3, so divide and repeat with the next weight. It "
    "takes O(log grams) steps."
)

HINTS = [
    "The remainder by 3 decides where the weight 1 goes.",
    "Remainder 1: right pan. Remainder 2: left pan, which makes the load 1 heavier. Then divide by 3 and repeat.",
]

PUBLIC = [
    (2, [[1], [3]]),
    (10, [[], [1, 9]]),
]

HIDDEN = [
    (1, [[], [1]]),
    (5, [[1, 3], [9]]),
    (8, [[1], [9]]),
    (13, [[], [1, 3, 9]]),
    (14, [[1, 3, 9], [27]]),
    (27, [[], [27]]),
    (100, [[9], [1, 27, 81]]),
    (2024, [[1, 243], [81, 2187]]),
    (
        1000000000000,
        [
            [729, 19683, 4782969, 14348907, 43046721, 1162261467, 3486784401, 31381059609, 94143178827],
            [1, 27, 81, 243, 2187, 6561, 59049, 177147, 531441, 129140163, 387420489, 282429536481, 847288609443],
        ],
    ),
]


def pumpkin_scales(grams: int) -> list[list[int]]:
    left, right = [], []
    weight = 1
    while grams:
        grams, remainder = divmod(grams, 3)
        if remainder == 1:
            right.append(weight)
        elif remainder == 2:
            left.append(weight)
            grams += 1
        weight *= 3
    return [left, right]


def wrong(grams: int) -> list[list[int]]:
    # Balances each left weight with the next size, even if that is needed again.
    left, right = [], []
    weight = 1
    while grams:
        grams, remainder = divmod(grams, 3)
        if remainder == 1:
            right.append(weight)
        elif remainder == 2:
            left.append(weight)
            right.append(weight * 3)
        weight *= 3
    return [left, right]
