"""Bead Conveyor

Beads pass you once on a `belt`, from left to right, one letter per bead. You are threading
the beads of `pattern` in order, and take a bead whenever it is the next one you need.
Return how many beads you have threaded when the belt ends. You stop once the pattern is
complete.
"""

TOPICS = ["strings"]

IDEA = (
    "`done` counts the beads threaded so far, so it is also the index of the next one needed. Each passing bead "
    "that matches moves it on by one, until the pattern is complete. This takes one pass over the belt."
)

HINTS = [
    "Keep one position in the belt and one in the pattern.",
    "Walk the belt and advance in the pattern at each match, taking care at its end.",
]

PUBLIC = [
    ("rxgyb", "rgb", 3),
    ("grg", "rgb", 2),
]

HIDDEN = [
    ("", "rg", 0),
    ("rg", "", 0),
    ("bgr", "rgb", 1),
    ("rrrr", "rr", 2),
    ("r", "rrr", 1),
    ("gbgb", "rgb", 0),
    ("rgbrgb", "rgb", 3),
    ("abacabad", "aabdc", 4),
    ("", "", 0),
]


def bead_conveyor(belt: str, pattern: str) -> int:
    done = 0
    for bead in belt:
        if done < len(pattern) and bead == pattern[done]:
            done += 1
    return done


def wrong(belt: str, pattern: str) -> int:
    # Ignores the order of the beads.
    return sum(bead in belt for bead in pattern)
