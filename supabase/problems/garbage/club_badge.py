"""Club Badge

A club's badge shows the first character of each word in its `name`. Return those characters
joined together, with their case unchanged. Words are separated by one or more spaces; with
no words, return an empty string.
"""

TOPICS = ["strings"]

IDEA = (
    "`split()` with no argument gives the words, however many spaces lie around them. Take `word[0]` from each "
    "and join those characters together. The name is read once."
)

HINTS = [
    "Split the name into words first.",
    "Join word[0] for each word of name.split().",
]

PUBLIC = [
    ("Model Train Club", "MTC"),
    ("Chess", "C"),
]

HIDDEN = [
    ("", ""),
    ("   ", ""),
    ("Friends of Frogs", "FoF"),
    ("a b c", "abc"),
    ("Kite   Fliers", "KF"),
    (" Early Birds ", "EB"),
    ("5 Star Bakers", "5SB"),
    ("Yo-Yo CLUB", "YC"),
]


def club_badge(name: str) -> str:
    return "".join(word[0] for word in name.split())


def wrong(name: str) -> str:
    # Turns the letters into capitals.
    return "".join(word[0].upper() for word in name.split())
