"""Flower Border

Each lowercase letter in `bulbs` is one bulb of that kind. Plant them all in a row so that
no two neighbours are of the same kind. Return the alphabetically first such row as a
string, or `None` if there is none. No bulbs make an empty string. There are at most 100
bulbs.
"""

from collections import Counter

TOPICS = ["strings", "counting"]

IDEA = (
    "Build the row one bulb at a time. A kind that makes up more than half of the remaining bulbs must go next; "
    "otherwise take the alphabetically first kind left that differs from the last one planted. If nothing is "
    "allowed, there is no row. Each step looks through at most 26 kinds."
)

HINTS = [
    "Take the smallest letter each time, unless another kind can no longer wait.",
    "A kind that holds over half of the remaining bulbs must go next; otherwise take the smallest allowed.",
]

PUBLIC = [
    ("baac", "abac"),
    ("aaab", None),
    ("abb", "bab"),
]

HIDDEN = [
    ("", ""),
    ("z", "z"),
    ("zz", None),
    ("cba", "abc"),
    ("aabbcc", "abacbc"),
    ("abccc", "cacbc"),
    ("aaabbb", "ababab"),
    ("abzzzz", None),
    ("aabbzzz", "abzazbz"),
    ("aaaaabbbbbcccccddddd", "abababababcdcdcdcdcd"),
    ("abcdefgzzzzzz", "abzczdzezfzgz"),
]


def flower_border(bulbs: str) -> str | None:
    counts = Counter(bulbs)
    row = ""
    for remaining in range(len(bulbs), 0, -1):
        urgent = [kind for kind in counts if 2 * counts[kind] > remaining]
        choices = [kind for kind in urgent or counts if counts[kind] and not row.endswith(kind)]
        if not choices:
            return None
        row += min(choices)
        counts[row[-1]] -= 1
    return row


def wrong(bulbs: str) -> str | None:
    # Always plants the most plentiful kind, which is valid but not alphabetically first.
    counts = Counter(bulbs)
    row = ""
    for remaining in range(len(bulbs), 0, -1):
        urgent = [kind for kind in counts if 2 * counts[kind] > remaining]
        choices = [kind for kind in urgent or counts if counts[kind] and not row.endswith(kind)]
        if not choices:
            return None
        row += min(choices, key=lambda kind: (-counts[kind], kind))
        counts[row[-1]] -= 1
    return row
