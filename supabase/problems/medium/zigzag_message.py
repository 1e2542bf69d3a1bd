"""Zigzag Message

A message was written in a zigzag over `rows` rows (at least 1), one letter per column. With 3
rows, its letters went to rows 0, 1, 2, 1, 0, 1 and so on. The rows were then joined, from the
top down, to make `coded`. Return the original message, which may be empty.
"""

TOPICS = ["strings", "sorting"]

IDEA = (
    "Sorting the positions of the message by their row gives the order in which they were read out. Pair that"
    " order with the coded letters to put each one back. The sort takes O(n log n) time."
)

HINTS = [
    "Encode the positions 0, 1, 2, ... instead of letters.",
    (
        "Sort the positions by row, then hand them the coded letters in order. The rows repeat every `2 * rows - "
        "2` letters."
    ),
]

PUBLIC = [
    ("hoell", 3, "hello"),
    ("pciinc", 2, "picnic"),
]

HIDDEN = [
    ("", 3, ""),
    ("kite", 1, "kite"),
    ("owl", 5, "owl"),
    ("ab", 2, "ab"),
    ("mtetonaeaomteno", 3, "motntaeeeanotmo"),
    ("abcdefghijkl", 4, "acgkhdbeiljf"),
    ("tuersrae", 5, "turrease"),
    ("abcdefg", 6, "abcdegf"),
    ("aabbabab", 3, "ababaabb"),
]


def zigzag_message(coded: str, rows: int) -> str:
    period = max(1, 2 * rows - 2)
    order = sorted(range(len(coded)), key=lambda i: min(i % period, period - i % period))
    message = [""] * len(coded)
    for position, letter in zip(order, coded, strict=True):
        message[position] = letter
    return "".join(message)


def wrong(coded: str, rows: int) -> str:
    # Divides by zero when there is only one row.
    period = 2 * rows - 2
    order = sorted(range(len(coded)), key=lambda i: min(i % period, period - i % period))
    message = [""] * len(coded)
    for position, letter in zip(order, coded, strict=True):
        message[position] = letter
    return "".join(message)
