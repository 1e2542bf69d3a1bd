"""Faded Wallpaper

A `strip` of wallpaper was printed by repeating one pattern of letters from its left end; the
last repeat may be cut short. Some letters have since faded to `?`. Return the shortest pattern
that could have been used, with `?` for each letter that the strip does not reveal. The strip
has 1 to 100 characters.
"""

TOPICS = ["strings", "searching"]

IDEA = (
    "Try each pattern length from the shortest. Characters that are a multiple of that length apart come from"
    " the same pattern letter, so each such group may show at most one letter. Each try takes O(n) time, so "
    "the search is O(n * n)."
)

HINTS = [
    "Try each pattern length in turn.",
    "For a length `size`, every slice `strip[i::size]` may hold at most one letter besides `?`.",
]

PUBLIC = [
    ("a??bab", "ab"),
    ("x?yx?y", "x?y"),
]

HIDDEN = [
    ("?", "?"),
    ("????", "?"),
    ("abc", "abc"),
    ("abcab", "abc"),
    ("a?b", "a?b"),
    ("a??b??", "ab"),
    ("??c?b?a??a", "abc"),
    ("aab?a?aa", "aab"),
    ("a?a?b", "aba"),
    ("r?s?ro?er", "rose"),
]


def faded_wallpaper(strip: str) -> str:
    for size in range(1, len(strip)):
        groups = [set(strip[start::size]) - {"?"} for start in range(size)]
        if all(len(letters) <= 1 for letters in groups):
            return "".join(min(letters, default="?") for letters in groups)
    return strip


def wrong(strip: str) -> str:
    # Only tries patterns that repeat a whole number of times.
    for size in range(1, len(strip)):
        groups = [set(strip[start::size]) - {"?"} for start in range(size)]
        if len(strip) % size == 0 and all(len(letters) <= 1 for letters in groups):
            return "".join(min(letters, default="?") for letters in groups)
    return strip
