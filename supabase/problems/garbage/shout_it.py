"""Shout It

The town crier needs a louder script. Return `text` in upper case with one `!` added at the
end, whatever it already ends with.
"""

TOPICS = ["strings"]

IDEA = (
    "`upper()` returns a copy of the text in capitals, and `+` adds the `!` at the end. The work grows in step "
    "with the text's length."
)

HINTS = [
    "Strings have a method that changes their case.",
    'Add "!" to text.upper().',
]

PUBLIC = [
    ("hear ye", "HEAR YE!"),
    ("Lunch", "LUNCH!"),
]

HIDDEN = [
    ("", "!"),
    ("a", "A!"),
    ("wow!", "WOW!!"),
    ("LOUD", "LOUD!"),
    ("gate 4", "GATE 4!"),
    ("why?", "WHY?!"),
    (" hi ", " HI !"),
    ("MiXeD", "MIXED!"),
]


def shout_it(text: str) -> str:
    return text.upper() + "!"


def wrong(text: str) -> str:
    # Drops the exclamation marks that were already there.
    return text.upper().rstrip("!") + "!"
