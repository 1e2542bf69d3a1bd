"""Mascot Vote

A school is choosing its mascot, and each of the `votes` is a lowercase word. Return the
word with the most votes. On a tie, return the tied word that comes first alphabetically.
Return `None` if nobody voted.
"""

from collections import Counter

TOPICS = ["counting"]

IDEA = (
    "A `Counter` tallies the votes in one pass. `min` with the key `(-count, word)` then prefers the most votes "
    "and breaks ties alphabetically, and `default=None` covers having no votes."
)

HINTS = [
    "Count the votes, then think about ties.",
    "Take the minimum of the words by the key (-count, word).",
]

PUBLIC = [
    (["owl", "fox", "owl"], "owl"),
    (["bee", "yak"], "bee"),
]

HIDDEN = [
    ([], None),
    (["emu"], "emu"),
    (["yak", "bee"], "bee"),
    (["ant", "yak", "yak"], "yak"),
    (["owl", "fox", "owl", "fox", "ant"], "fox"),
    (["catfish", "cat"], "cat"),
    (["elk", "elk", "ram", "ram", "ram"], "ram"),
    (["owl", "hen", "cod", "pig"], "cod"),
]


def mascot_vote(votes: list[str]) -> str | None:
    counts = Counter(votes)
    return min(counts, key=lambda word: (-counts[word], word), default=None)


def wrong(votes: list[str]) -> str | None:
    # Gives a tie to the word that was seen first.
    counts = Counter(votes)
    return min(counts, key=lambda word: -counts[word], default=None)
