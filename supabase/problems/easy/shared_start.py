"""Shared Start

Return the longest piece of text that the lowercase words `first` and `second` both start with.
If there is none, return an empty string. Either word may be empty.
"""

TOPICS = ["strings", "searching"]
FIRST_STEP = True
IDEA = (
    "Walk along both words together, going no further than the shorter one. Collect letters while they match, and "
    "leave the loop with `break` at the first pair that does not. That is at most one step for each letter of the "
    "shorter word."
)

HINTS = [
    "Compare the words position by position, and take care not to run off the shorter one.",
    "Stop with `break` as soon as two letters differ.",
]

PUBLIC = [
    ("planet", "plastic", "pla"),
    ("cat", "dog", ""),
]

HIDDEN = [
    ("", "", ""),
    ("sun", "", ""),
    ("", "moon", ""),
    ("rain", "rainbow", "rain"),
    ("teapot", "tea", "tea"),
    ("same", "same", "same"),
    ("cart", "cast", "ca"),
    ("bake", "cake", ""),
    ("ant", "art", "a"),
]


def shared_start(first: str, second: str) -> str:
    shared = ""
    for i in range(min(len(first), len(second))):
        if first[i] != second[i]:
            break
        shared += first[i]
    return shared


def wrong(first: str, second: str) -> str:
    # Carries on collecting matches after a difference.
    shared = ""
    for i in range(min(len(first), len(second))):
        if first[i] != second[i]:
            continue
        shared += first[i]
    return shared
