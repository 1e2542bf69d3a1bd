"""Alphabet Hop

Return the lowercase letter that comes `steps` places after the lowercase `letter` in the
alphabet. `steps` is 0 or more, and never takes you past `z`.
"""

TOPICS = ["strings", "numbers"]

IDEA = (
    "`ord` gives a letter's code, and the codes of `a` to `z` are consecutive. Adding `steps` and "
    "converting back with `chr` takes constant time."
)

HINTS = [
    "Letters have consecutive character codes.",
    "Use `ord` to get the code, and `chr` to get a letter back.",
]

PUBLIC = [
    ("a", 1, "b"),
    ("a", 4, "e"),
]

HIDDEN = [
    ("a", 0, "a"),
    ("a", 25, "z"),
    ("z", 0, "z"),
    ("y", 1, "z"),
    ("c", 3, "f"),
    ("m", 1, "n"),
    ("h", 10, "r"),
    ("p", 5, "u"),
]


def alphabet_hop(letter: str, steps: int) -> str:
    return chr(ord(letter) + steps)


def wrong(letter: str, steps: int) -> str:
    # Always starts from the letter a.
    return chr(ord("a") + steps)
