"""Receipt Total

A scribbled receipt mixes words and numbers. Return the sum of all the numbers in `note`, or
0 if there are none. A number is a whole unbroken run of the digits 0 to 9. Every other
character, including `-` and `.`, only separates numbers.
"""

import re

TOPICS = ["strings"]

IDEA = (
    "The regular expression `[0-9]+` matches a whole run of digits, and `re.findall` collects every such run in "
    "one scan of the note. Each is turned into an integer, and `sum` adds them up."
)

HINTS = [
    "Neighbouring digits belong to the same number.",
    "Find every match of the pattern [0-9]+ and add them up as ints.",
]

PUBLIC = [
    ("eggs 12, milk 3", 15),
    ("tea4 jam20", 24),
]

HIDDEN = [
    ("", 0),
    ("free", 0),
    ("100", 100),
    ("a1b2c3", 6),
    ("5-3", 8),
    ("2.50", 52),
    ("007 and 0", 7),
    ("-4 figs", 4),
    ("99999999999999999999+1", 100000000000000000000),
]


def receipt_total(note: str) -> int:
    return sum(int(number) for number in re.findall("[0-9]+", note))


def wrong(note: str) -> int:
    # Reads a dash as a minus sign.
    return sum(int(number) for number in re.findall("-?[0-9]+", note))
