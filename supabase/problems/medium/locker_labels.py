"""Locker Labels

Lockers are labelled using only the distinct `letters`, which are listed in the order of their
own alphabet. Shorter labels come first, and labels of equal length follow that alphabet: `"xo"`
gives x, o, xx, xo, ox, oo, xxx and so on. Return the label of locker `number`, counted from 1
and at most `10**18`. There are at least two letters.
"""

TOPICS = ["numbers", "strings"]

IDEA = (
    "The labels are numbers in a base that has no zero digit. Subtracting 1 before each division turns the "
    "last letter into an ordinary remainder. The loop runs once per letter of the answer, O(log n) times."
)

HINTS = [
    "It is like changing base, but no letter stands for zero.",
    "Subtract 1 before each `divmod`. The remainders give the letters from last to first.",
]

PUBLIC = [
    ("xo", 6, "oo"),
    ("abc", 13, "aaa"),
]

HIDDEN = [
    ("ab", 1, "a"),
    ("cba", 3, "a"),
    ("cba", 4, "cc"),
    ("xo", 4, "xo"),
    ("xo", 14, "ooo"),
    ("xo", 15, "xxxx"),
    ("snow", 1000, "oonsw"),
    ("abcdefghijklmnopqrstuvwxyz", 702, "zz"),
    ("planet", 1000000000000000000, "ppaaltlllleaeeeltnaleann"),
    ("up", 987654321, "ppupuppuppppuuppupuuupuppuupu"),
]


def locker_labels(letters: str, number: int) -> str:
    label = ""
    while number > 0:
        number, index = divmod(number - 1, len(letters))
        label = letters[index] + label
    return label


def wrong(letters: str, number: int) -> str:
    # Builds the label backwards.
    label = ""
    while number > 0:
        number, index = divmod(number - 1, len(letters))
        label = label + letters[index]
    return label
