"""Paint Code

A paint's `code` is a whole number written in base 16: one or more of the digits `0` to `9` and
the letters `a` to `f`, in either case. Return its value.
"""

TOPICS = ["numbers", "strings"]

IDEA = (
    "`int` takes a base as its second argument, and accepts letters in either case. In base 16 it takes "
    "O(n) time for n digits."
)

HINTS = [
    "`int` can read more than base 10.",
    "Pass 16 as the second argument of `int`.",
]

PUBLIC = [
    ("ff", 255),
    ("1A", 26),
]

HIDDEN = [
    ("0", 0),
    ("9", 9),
    ("a", 10),
    ("10", 16),
    ("00c", 12),
    ("100", 256),
    ("FFFFFF", 16777215),
    ("aB", 171),
]


def paint_code(code: str) -> int:
    return int(code, 16)


def wrong(code: str) -> int:
    # Reads a code without letters as base 10.
    return int(code) if code.isdigit() else int(code, 16)
