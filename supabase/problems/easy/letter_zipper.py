"""Letter Zipper

Zip two strings into one by taking a letter from `left`, then one from `right`, and so on in
turn. When either runs out, add the rest of the other. Return the result. Either string may be
empty.
"""

TOPICS = ["strings"]
FIRST_STEP = True
IDEA = (
    "Take letters in pairs for as long as both strings have one, which is the length of the shorter. Then add "
    "what remains of both: the shorter has nothing left, so it adds nothing. Each letter is visited once."
)

HINTS = [
    "Loop over the positions that both strings have.",
    "If the shorter length is `pairs`, finish by adding `left[pairs:]` and `right[pairs:]`.",
]

PUBLIC = [
    ("ace", "bdf", "abcdef"),
    ("sn", "uny", "sunny"),
]

HIDDEN = [
    ("", "", ""),
    ("abc", "", "abc"),
    ("", "xyz", "xyz"),
    ("a", "b", "ab"),
    ("pant", "l", "plant"),
    ("x", "ooo", "xooo"),
    ("hlo", "el", "hello"),
    ("aa", "bb", "abab"),
]


def letter_zipper(left: str, right: str) -> str:
    pairs = min(len(left), len(right))
    zipped = ""
    for i in range(pairs):
        zipped += left[i] + right[i]
    return zipped + left[pairs:] + right[pairs:]


def wrong(left: str, right: str) -> str:
    # Loses the leftover letters when the left string is longer.
    pairs = min(len(left), len(right))
    zipped = ""
    for i in range(pairs):
        zipped += left[i] + right[i]
    return zipped + right[pairs:]
