"""Level Bridge Legs

A toy bridge needs two legs of exactly equal height. You have 0 to 30 `blocks` with these
heights, each from 1 to 50. Each block can be stacked in one leg or left in the box. Return the
greatest possible height of one leg, or 0 if no equal legs can be built.
"""

TOPICS = ["recursion", "dictionaries"]

IDEA = (
    "`tallest` maps each gap, the left leg's height minus the right's, to the tallest left leg with that gap. "
    "Each block can go on the left, on the right or nowhere, and looping over a copy of the entries stops it "
    "being used twice. Gap 0 holds the answer. The cost is the number of blocks multiplied by the number of "
    "possible gaps."
)

HINTS = [
    "Of two builds with the same difference between the legs, only the taller matters.",
    (
        "Map each difference (left minus right) to the tallest left leg. Each block goes left, right or "
        "nowhere; read off difference 0."
    ),
]

PUBLIC = [
    ([2, 3, 5, 20], 5),
    ([4, 7], 0),
]

HIDDEN = [
    ([], 0),
    ([8], 0),
    ([6, 6], 6),
    ([1, 2], 0),
    ([1, 2, 4, 8, 16], 0),
    ([3, 3, 3], 3),
    ([5, 8, 13, 4, 9], 17),
    ([10, 1, 7, 2, 30, 11], 30),
    ([3, 4, 3, 3, 2], 6),
    (
        [
            2,
            10,
            28,
            9,
            47,
            48,
            12,
            33,
            17,
            11,
            15,
            29,
            6,
            40,
            37,
            44,
            14,
            41,
            31,
            31,
            41,
            14,
            44,
            37,
            40,
            6,
            29,
            15,
            11,
            17,
        ],
        375,
    ),
    (
        [
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
            50,
        ],
        700,
    ),
]


def level_bridge_legs(blocks: list[int]) -> int:
    tallest = {0: 0}
    for block in blocks:
        for gap, left in list(tallest.items()):
            tallest[gap + block] = max(tallest.get(gap + block, 0), left + block)
            tallest[gap - block] = max(tallest.get(gap - block, 0), left)
    return tallest[0]


def wrong(blocks: list[int]) -> int:
    # Checks that a height and its double can be built, not that the legs use different blocks.
    sums = {0}
    for block in blocks:
        sums |= {total + block for total in sums}
    return max(total for total in sums if 2 * total in sums)
