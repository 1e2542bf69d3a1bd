"""Small Paint Box

A mural is a row of `stripes`, one letter for each stripe's colour. Your box holds at most
`colours` different colours, which may be 0. Return the longest stretch of consecutive
stripes that you could paint, as a string. On a tie return the leftmost, and return an empty
string if you can paint nothing.
"""

TOPICS = ["strings", "searching"]

IDEA = (
    "Slide a window along the stripes: move its right end on by one, then move its left end until it holds few "
    "enough colours. Only a strictly longer window replaces the best, so the leftmost wins a tie. Both ends only "
    "move forwards, but each check builds a fresh set, so the worst case is O(n^2)."
)

HINTS = [
    "Grow a window on the right and shrink it on the left.",
    "Move the left edge while the window has too many colours, and keep a window only if it is strictly longer.",
]

PUBLIC = [
    ("rgbbgy", 2, "gbbg"),
    ("rrgggb", 1, "ggg"),
]

HIDDEN = [
    ("", 2, ""),
    ("abc", 0, ""),
    ("abc", 1, "a"),
    ("abc", 9, "abc"),
    ("aabbcc", 2, "aabb"),
    ("abacccc", 2, "acccc"),
    ("abcabcdd", 3, "abcabc"),
    ("zzzz", 1, "zzzz"),
    ("abaccdcdcea", 2, "ccdcdc"),
]


def small_paint_box(stripes: str, colours: int) -> str:
    best = ""
    left = 0
    for right in range(1, len(stripes) + 1):
        while len(set(stripes[left:right])) > colours:
            left += 1
        if right - left > len(best):
            best = stripes[left:right]
    return best


def wrong(stripes: str, colours: int) -> str:
    # Takes the rightmost stretch on a tie.
    best = ""
    left = 0
    for right in range(1, len(stripes) + 1):
        while len(set(stripes[left:right])) > colours:
            left += 1
        if right - left >= len(best):
            best = stripes[left:right]
    return best
