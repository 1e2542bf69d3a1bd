"""Drum Code

A drummer sends letters as patterns of beats, with no pauses between them. `codes[i]` is the
non-empty pattern for letter `i`, and different letters may share a pattern. Return how many
different sequences of letters make exactly the string `beats`, which has at most 80 characters.
Letters may repeat, and empty `beats` count as one sequence.
"""

TOPICS = ["recursion", "strings"]

IDEA = (
    "Let `ways[i]` count the readings of the first `i` beats. Every code that matches at `i` passes that "
    "count on to the place where it ends. Each code is tried once at each position."
)

HINTS = [
    "Count the readings of every prefix of the beats.",
    "Start with `ways[0] = 1`. When a code matches at `i`, add `ways[i]` to `ways[i + len(code)]`.",
]

PUBLIC = [
    (["x", "o", "xo"], "xoxo", 4),
    (["xx", "o"], "xo", 0),
]

HIDDEN = [
    (["x"], "", 1),
    ([], "x", 0),
    (["x", "x"], "xxx", 8),
    (["x", "xx"], "xxxxxxxxxx", 89),
    (["xo", "xox", "oo", "o"], "xoxoo", 3),
    (["ox", "o", "ox", "xo"], "oxoxo", 7),
    (["xxx"], "xx", 0),
    (["x", "xx", "xxx"], "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", 2073693258389777176),
    (["x", "xx"], "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxo", 0),
]


def drum_code(codes: list[str], beats: str) -> int:
    ways = [1] + [0] * len(beats)
    for start in range(len(beats)):
        for code in codes:
            if beats.startswith(code, start):
                ways[start + len(code)] += ways[start]
    return ways[-1]


def wrong(codes: list[str], beats: str) -> int:
    # Counts letters that share a pattern as one letter.
    ways = [1] + [0] * len(beats)
    for start in range(len(beats)):
        for code in set(codes):
            if beats.startswith(code, start):
                ways[start + len(code)] += ways[start]
    return ways[-1]
