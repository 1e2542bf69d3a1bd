"""Sticky Keyboard

A sticky keyboard repeats letters. Return `typed` with every run of the same letter, side by
side, shrunk to just one of that letter. `typed` holds only lowercase letters and may be empty.
"""

TOPICS = ["strings"]
FIRST_STEP = True
IDEA = (
    "Remember the letter that came just before. Keep a letter only when it differs from that one, so just the "
    "first of each run gets through. The text is read once."
)

HINTS = [
    "Compare each letter with the one just before it.",
    "Keep a variable `previous`, and add a letter to the answer only when it is different.",
]

PUBLIC = [
    ("ccaaat", "cat"),
    ("dogggg", "dog"),
]

HIDDEN = [
    ("", ""),
    ("z", "z"),
    ("aaaa", "a"),
    ("banana", "banana"),
    ("ppooopp", "pop"),
    ("hello", "helo"),
    ("aabbaabb", "abab"),
    ("fish", "fish"),
    ("lleevveell", "level"),
]


def sticky_keyboard(typed: str) -> str:
    fixed = ""
    previous = ""
    for letter in typed:
        if letter != previous:
            fixed += letter
        previous = letter
    return fixed


def wrong(typed: str) -> str:
    # Drops every letter seen before, even in an earlier run.
    fixed = ""
    for letter in typed:
        if letter not in fixed:
            fixed += letter
    return fixed
