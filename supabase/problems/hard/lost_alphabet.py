"""Lost Alphabet

An old dictionary lists its non-empty lowercase `words` in the order of an unknown alphabet. As
usual, the first differing letter decides, and a word comes before any longer word that starts
with it. Words may repeat. Return all the letters used, as a string in that alphabet's order, or
`None` if no order fits or more than one does. There is at least one word.
"""

from itertools import pairwise

TOPICS = ["graphs", "strings", "sorting"]

IDEA = (
    "Each pair of neighbouring words gives at most one rule, from its first differing letters. Then "
    "repeatedly take the letter that no remaining letter must precede: none means a contradiction, and "
    "several mean an ambiguity. With at most 26 letters, reading the words is the main cost."
)

HINTS = [
    "Neighbouring words tell you about one pair of letters at most.",
    (
        "Repeatedly remove the letter with no remaining letter before it; there must be exactly one. Watch for a "
        "word listed after a longer one that starts with it."
    ),
]

PUBLIC = [
    (["ca", "cb", "ac"], "cab"),
    (["on", "no", "nt"], None),
    (["ab", "ac"], None),
]

HIDDEN = [
    (["z"], "z"),
    (["ab"], None),
    (["a", "b", "a"], None),
    (["ba", "b", "a"], None),
    (["b", "b", "ba", "a"], "ba"),
    (["tt", "te", "ea", "en", "at"], "tean"),
    (["xx", "xy", "yz", "yx"], "zxy"),
    (["a", "b", "c", "cd"], None),
    (["sun", "sus", "uno", "no", "nn", "oo"], None),
    (["dd", "dr", "ru", "rm", "ud", "uu", "m"], "drum"),
    (["q", "qq", "qqq"], "q"),
]


def lost_alphabet(words: list[str]) -> str | None:
    before: dict[str, set[str]] = {letter: set() for word in words for letter in word}
    for first, second in pairwise(words):
        differences = [(a, b) for a, b in zip(first, second, strict=False) if a != b]
        if differences:
            earlier, later = differences[0]
            before[later].add(earlier)
        elif len(first) > len(second):
            return None
    alphabet = ""
    remaining = set(before)
    while remaining:
        ready = [letter for letter in remaining if not before[letter] & remaining]
        if len(ready) != 1:
            return None
        alphabet += ready[0]
        remaining.remove(ready[0])
    return alphabet


def wrong(words: list[str]) -> str | None:
    # Accepts a word listed after a longer word that starts with it.
    before: dict[str, set[str]] = {letter: set() for word in words for letter in word}
    for first, second in pairwise(words):
        differences = [(a, b) for a, b in zip(first, second, strict=False) if a != b]
        if differences:
            earlier, later = differences[0]
            before[later].add(earlier)
    alphabet = ""
    remaining = set(before)
    while remaining:
        ready = [letter for letter in remaining if not before[letter] & remaining]
        if len(ready) != 1:
            return None
        alphabet += ready[0]
        remaining.remove(ready[0])
    return alphabet
