"""Digits Only

A padlock's `code` must have at least one character, and only the digits `0` to `9`. Return
whether it does. The code holds only ASCII characters.
"""

TOPICS = ["strings"]

IDEA = (
    "`isdigit` is true when a string is not empty and every character is a digit. It checks each "
    "character once, in O(n) time."
)

HINTS = [
    "A string method answers exactly this question.",
    "Try `isdigit`, which is false for an empty string.",
]

PUBLIC = [
    ("2048", True),
    ("12a4", False),
]

HIDDEN = [
    ("", False),
    ("0", True),
    ("007", True),
    ("-12", False),
    ("1.5", False),
    ("12 34", False),
    ("open", False),
    ("9876543210", True),
]


def digits_only(code: str) -> bool:
    return code.isdigit()


def wrong(code: str) -> bool:
    # Accepts an empty code.
    return all(character in "0123456789" for character in code)
