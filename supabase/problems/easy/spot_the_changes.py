"""Spot the Changes

The strings `before` and `after` have the same length. Return a list of the positions at which
their characters differ, smallest first. The first position is 0. If nothing differs, return an
empty list.
"""

TOPICS = ["strings", "searching"]
FIRST_STEP = True
IDEA = (
    "Loop over the positions instead of the letters, so that one number `i` can look into both strings. Save each "
    "position where the two disagree. That is one comparison for each position."
)

HINTS = [
    "`range(len(before))` gives you every position.",
    "Append `i` to a list whenever `before[i] != after[i]`.",
]

PUBLIC = [
    ("cold", "cord", [2]),
    ("house", "moose", [0, 2]),
]

HIDDEN = [
    ("", "", []),
    ("same", "same", []),
    ("a", "b", [0]),
    ("cat", "dog", [0, 1, 2]),
    ("book", "boot", [3]),
    ("aaaa", "abab", [1, 3]),
    ("stop", "spot", [1, 3]),
    ("seed", "send", [2]),
]


def spot_the_changes(before: str, after: str) -> list[int]:
    positions = []
    for i in range(len(before)):
        if before[i] != after[i]:
            positions.append(i)
    return positions


def wrong(before: str, after: str) -> list[int]:
    # Uses index, which finds only the first copy of a letter.
    positions = []
    for i in range(len(before)):
        if before[i] != after[i]:
            positions.append(before.index(before[i]))
    return positions
