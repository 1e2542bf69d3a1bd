"""Notice Board

Lay out the space-separated words of `text` in lines of at most `width` characters (at least
1). First chop each overlong word, from its start, into pieces of `width` characters and any
remainder; these count as words. Then put as many words as fit on each line, in order, with
one space between them. Return the lines, or `[]` for no words.
"""

TOPICS = ["strings"]

IDEA = (
    "First slice every word into pieces of at most `width` characters, which leaves short words whole. Each piece "
    "then joins the last line if it fits there after a space, or else starts a new line. This takes one pass over "
    "the pieces."
)

HINTS = [
    "Do the chopping and the filling as separate steps.",
    "Add a piece to the last line if that line, a space and the piece fit; otherwise start a new line.",
]

PUBLIC = [
    ("bake sale at noon", 10, ["bake sale", "at noon"]),
    ("a wonderful day", 7, ["a", "wonderf", "ul day"]),
]

HIDDEN = [
    ("", 5, []),
    ("   ", 2, []),
    ("ab cd", 5, ["ab cd"]),
    ("ab cd", 4, ["ab", "cd"]),
    ("abc d", 1, ["a", "b", "c", "d"]),
    ("  go   up ", 9, ["go up"]),
    ("abcdef g", 3, ["abc", "def", "g"]),
    ("a b c d e", 3, ["a b", "c d", "e"]),
    ("x abcdefghi y z", 4, ["x", "abcd", "efgh", "i y", "z"]),
]


def notice_board(text: str, width: int) -> list[str]:
    pieces = [word[i : i + width] for word in text.split() for i in range(0, len(word), width)]
    lines: list[str] = []
    for piece in pieces:
        if lines and len(lines[-1]) + 1 + len(piece) <= width:
            lines[-1] += " " + piece
        else:
            lines.append(piece)
    return lines


def wrong(text: str, width: int) -> list[str]:
    # Forgets that the space takes up room.
    pieces = [word[i : i + width] for word in text.split() for i in range(0, len(word), width)]
    lines: list[str] = []
    for piece in pieces:
        if lines and len(lines[-1]) + len(piece) <= width:
            lines[-1] += " " + piece
        else:
            lines.append(piece)
    return lines
