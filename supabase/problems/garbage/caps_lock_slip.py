"""Caps Lock Slip

`text` was typed with Caps Lock on by mistake. Return it with every capital letter made small
and every small letter made a capital. Other characters stay as they are.
"""

TOPICS = ["strings"]

IDEA = "`swapcase` flips the case of each letter and leaves everything else alone. It makes one pass, in O(n) time."

HINTS = [
    "Each letter changes case, whichever case it has.",
    "Strings have a `swapcase` method.",
]

PUBLIC = [
    ("hELLO", "Hello"),
    ("gOOD MORNING!", "Good morning!"),
]

HIDDEN = [
    ("", ""),
    ("a", "A"),
    ("Z", "z"),
    ("123", "123"),
    ("rED pANDA", "Red Panda"),
    ("aBcD", "AbCd"),
    ("quiet", "QUIET"),
    ("rOOM 4b", "Room 4B"),
]


def caps_lock_slip(text: str) -> str:
    return text.swapcase()


def wrong(text: str) -> str:
    # Assumes that only the first letter should be a capital.
    return text.capitalize()
