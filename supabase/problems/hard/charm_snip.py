"""Charm Snip

A `loop` of charms is written one letter per charm, and its end joins its start. Snip out
the shortest run of consecutive charms that holds all the `wanted` charms, counting repeats,
in any order. The run may cross the join but uses no charm twice. Return it, read forwards;
on a tie, take the smallest starting index. Return `None` if impossible. `wanted` is not
empty.
"""

from collections import Counter

TOPICS = ["strings", "counting"]

IDEA = (
    "Writing the loop twice turns runs across the join into ordinary slices. A window grows to the right while "
    "`needed` counts what it lacks; whenever it lacks nothing, it is recorded if it is the shortest yet and no "
    "longer than the loop, then shrunk from the left. Both ends only move forwards, with one check of the letter "
    "counts per move."
)

HINTS = [
    "Writing the loop out twice turns it into a straight line.",
    "Slide a window over the doubled string, counting what is still needed, and accept none longer than the loop.",
]

PUBLIC = [
    ("axbcxxa", "bc", "bc"),
    ("bxxxac", "ab", "acb"),
    ("abc", "z", None),
]

HIDDEN = [
    ("", "a", None),
    ("a", "a", "a"),
    ("ab", "aa", None),
    ("axxa", "aa", "aa"),
    ("abxba", "ab", "ab"),
    ("cba", "abc", "cba"),
    ("axbxaxxb", "aab", "axbxa"),
    ("bcxxxxa", "cab", "abc"),
    ("baxab", "ab", "ba"),
    ("abcabc", "aaa", None),
    ("xaybzzzayyb", "ba", "ayb"),
]


def charm_snip(loop: str, wanted: str) -> str | None:
    line = loop * 2
    needed = Counter(wanted)
    best = None
    left = 0
    for right, charm in enumerate(line, 1):
        needed[charm] -= 1
        while max(needed.values()) <= 0:
            if right - left <= len(loop) and (best is None or right - left < len(best)):
                best = line[left:right]
            needed[line[left]] += 1
            left += 1
    return best


def wrong(loop: str, wanted: str) -> str | None:
    # Lets the run go round more than once.
    line = loop * 2
    needed = Counter(wanted)
    best = None
    left = 0
    for right, charm in enumerate(line, 1):
        needed[charm] -= 1
        while max(needed.values()) <= 0:
            if best is None or right - left < len(best):
                best = line[left:right]
            needed[line[left]] += 1
            left += 1
    return best
