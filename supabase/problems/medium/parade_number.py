"""Parade Number

Each of the 1 to 18 distinct lowercase letters in `floats` is a float in a parade. Every order
of the floats is written as a string, and those strings are listed alphabetically. Return the
one at position `index`, counted from 0, or `None` if the list is too short. `index` is from 0
to `10**18`.
"""

from math import factorial

TOPICS = ["numbers", "counting"]

IDEA = (
    "With `k` floats left after it, each choice of the next float covers a block of `k!` orders. Dividing the"
    " index by that size picks the float, and the remainder is the index inside its block. It takes O(n * n) "
    "time, without listing any orders."
)

HINTS = [
    "How many orders begin with each letter?",
    "Sort the letters. `divmod(index, factorial(len(letters) - 1))` gives the next letter and the new index.",
]

PUBLIC = [
    ("abc", 3, "bca"),
    ("xy", 2, None),
]

HIDDEN = [
    ("q", 0, "q"),
    ("q", 1, None),
    ("cab", 0, "abc"),
    ("cab", 5, "cba"),
    ("drum", 24, None),
    ("drum", 13, "rdum"),
    ("trumpeds", 12345, "mrdupste"),
    ("abcdefghijklmnopqr", 1000000000000000, "conlmgkfdhjprbiqae"),
    ("zyxwvutsrqponm", 87178291199, "zyxwvutsrqponm"),
    ("abcdefghijklmnopqr", 1000000000000000000, None),
]


def parade_number(floats: str, index: int) -> str | None:
    waiting = sorted(floats)
    if index >= factorial(len(waiting)):
        return None
    parade = ""
    while waiting:
        choice, index = divmod(index, factorial(len(waiting) - 1))
        parade += waiting.pop(choice)
    return parade


def wrong(floats: str, index: int) -> str | None:
    # Assumes that the letters are given in alphabetical order.
    waiting = list(floats)
    if index >= factorial(len(waiting)):
        return None
    parade = ""
    while waiting:
        choice, index = divmod(index, factorial(len(waiting) - 1))
        parade += waiting.pop(choice)
    return parade
