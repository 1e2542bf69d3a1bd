"""Team Shirt Number

A new player gets the smallest shirt number, counting from 1, that nobody has yet. The numbers
already `taken` are all different, are 1 or more, and may be in any order. Return the new
player's number. The list may be empty.
"""

TOPICS = ["lists", "searching"]
FIRST_STEP = True
IDEA = (
    "Try 1, then 2, then 3, and keep going while the number is `in` the list. The first one that is not there is "
    "the answer. Every try looks through the list, which is quick for a list the size of a team."
)

HINTS = [
    "`number in taken` tells you whether somebody has that number.",
    "Start at 1, and use a `while` loop to add 1 for as long as the number is taken.",
]

PUBLIC = [
    ([1, 2, 4], 3),
    ([5, 9], 1),
]

HIDDEN = [
    ([], 1),
    ([1], 2),
    ([2], 1),
    ([1, 2, 3], 4),
    ([3, 2, 1], 4),
    ([2, 1, 5, 3], 4),
    ([10, 1, 7], 2),
    ([4, 6, 1, 3, 2, 8], 5),
    ([2, 3, 4], 1),
]


def team_shirt_number(taken: list[int]) -> int:
    number = 1
    while number in taken:
        number += 1
    return number


def wrong(taken: list[int]) -> int:
    # Goes through the list once, which works only if it is in order.
    number = 1
    for shirt in taken:
        if shirt == number:
            number += 1
    return number
