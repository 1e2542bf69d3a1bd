"""Parrot Commands

Split a toy parrot's command `line` into words. Spaces separate words, except between a pair
of single quotes, where they are kept. The quotes themselves are dropped, and parts that
touch form one word. A pair of quotes standing alone with nothing inside is an empty word.
Every quote is closed. Return the words in order.
"""

TOPICS = ["strings", "simulation"]

IDEA = (
    "Read the line once with two flags, `quoted` and `in_word`. A space outside quotes ends the word; any other "
    "character starts one if needed, which is how empty quotes make an empty word. A quote then flips `quoted`, "
    "and anything else is added to the word."
)

HINTS = [
    "Read one character at a time and remember whether you are inside quotes.",
    "Start a word at any quote or non-space, and end it at a space outside quotes.",
]

PUBLIC = [
    ("say 'good day' twice", ["say", "good day", "twice"]),
    ("hop  a'b c'd", ["hop", "ab cd"]),
]

HIDDEN = [
    ("", []),
    ("   ", []),
    ("''", [""]),
    ("a '' b", ["a", "", "b"]),
    (" flap ", ["flap"]),
    ("'  '", ["  "]),
    ("'a''b'", ["ab"]),
    ("'a b' 'c d'", ["a b", "c d"]),
    ("x''y ' z'", ["xy", " z"]),
]


def parrot_commands(line: str) -> list[str]:
    words = []
    quoted = in_word = False
    for char in line:
        if char == " " and not quoted:
            in_word = False
            continue
        if not in_word:
            words.append("")
            in_word = True
        if char == "'":
            quoted = not quoted
        else:
            words[-1] += char
    return words


def wrong(line: str) -> list[str]:
    # Loses the empty words.
    words = []
    quoted = in_word = False
    for char in line:
        if char == " " and not quoted:
            in_word = False
            continue
        if not in_word:
            words.append("")
            in_word = True
        if char == "'":
            quoted = not quoted
        else:
            words[-1] += char
    return [word for word in words if word]
