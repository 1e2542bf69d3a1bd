"""Next Letter Code

In a secret code, each letter becomes the next one in the alphabet, and `z` becomes `a`. Spaces
stay as they are. Return `message` in this code. It holds only lowercase letters and spaces, and
may be empty.
"""

TOPICS = ["strings"]
FIRST_STEP = True
IDEA = (
    "Every character has a number: `ord` finds it, and `chr` turns a number back into a character. The letters "
    "are numbered in order, so adding 1 gives the next, and only `z` and the space need cases of their own. The "
    "message is read once."
)

HINTS = [
    '`chr(ord("a") + 1)` is `"b"`.',
    "Build a new string, with separate cases for a space, for `z` and for any other letter.",
]

PUBLIC = [
    ("cat", "dbu"),
    ("hi there", "ij uifsf"),
]

HIDDEN = [
    ("", ""),
    ("a", "b"),
    ("z", "a"),
    ("zoo", "app"),
    ("xyz", "yza"),
    ("a b c", "b c d"),
    ("fizz buzz", "gjaa cvaa"),
    (" ok ", " pl "),
    ("add", "bee"),
]


def next_letter_code(message: str) -> str:
    coded = ""
    for letter in message:
        if letter == " ":
            coded += " "
        elif letter == "z":
            coded += "a"
        else:
            coded += chr(ord(letter) + 1)
    return coded


def wrong(message: str) -> str:
    # Forgets to go round from z to a.
    coded = ""
    for letter in message:
        if letter == " ":
            coded += " "
        else:
            coded += chr(ord(letter) + 1)
    return coded
