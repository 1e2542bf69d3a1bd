"""Decoder Ring

A decoder ring replaces each letter with one letter, possibly itself, and never gives two
letters the same replacement. It supposedly turned `plain` into the equally long `coded`.
Return `None` if no ring could do that. Otherwise return `message` decoded back to plain
letters, with `?` for each letter that does not appear in `coded`. All strings hold only
lowercase letters.
"""

TOPICS = ["dictionaries", "strings"]

IDEA = (
    "Record each pair of letters in two dicts, one for each direction. `setdefault` returns any partner stored "
    "earlier, so a mismatch either way shows that no ring fits. The message is then looked up in `decode`, with "
    "`?` as the default. Each string is read once."
)

HINTS = [
    "The pairing has to be consistent in both directions.",
    "Fill two dicts, plain to coded and coded to plain, give up on a clash, then look up the message.",
]

PUBLIC = [
    ("cat", "xyz", "zyxq", "tac?"),
    ("ab", "xx", "x", None),
]

HIDDEN = [
    ("", "", "ab", "??"),
    ("a", "b", "", ""),
    ("aa", "xy", "x", None),
    ("noon", "abba", "bab", "ono"),
    ("ab", "ba", "aab", "bba"),
    ("abc", "abc", "cad", "ca?"),
    ("aba", "xyz", "", None),
    ("abc", "xyx", "y", None),
    ("seed", "tffe", "efft", "dees"),
    ("a", "b", "a", "?"),
]


def decoder_ring(plain: str, coded: str, message: str) -> str | None:
    encode: dict[str, str] = {}
    decode: dict[str, str] = {}
    for before, after in zip(plain, coded, strict=True):
        if encode.setdefault(before, after) != after or decode.setdefault(after, before) != before:
            return None
    return "".join(decode.get(letter, "?") for letter in message)


def wrong(plain: str, coded: str, message: str) -> str | None:
    # Lets one plain letter have two replacements.
    decode: dict[str, str] = {}
    for before, after in zip(plain, coded, strict=True):
        if decode.setdefault(after, before) != before:
            return None
    return "".join(decode.get(letter, "?") for letter in message)
