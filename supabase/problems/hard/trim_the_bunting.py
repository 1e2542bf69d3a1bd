"""Trim the Bunting

A string of `flags` has one lowercase letter per flag. Remove flags, without reordering the
rest, until each letter appears exactly `keep` times; a letter with fewer flags than that
keeps them all. `keep` is at least 1. Return the alphabetically first string you can get.
There are at most 100 flags.
"""

from collections import Counter

TOPICS = ["stacks", "strings", "counting"]

IDEA = (
    "Build the result on a stack, skipping a flag if its letter is already there `keep` times. Before pushing a "
    "flag, pop alphabetically later letters off the top, as long as enough copies lie `ahead` to replace them. "
    "Each flag is pushed and popped at most once, but `count` rescans the stack, so the cost is up to O(n^2)."
)

HINTS = [
    "Build the answer from the left, taking the smallest letter that still lets you finish.",
    "Skip a letter whose quota is full; otherwise pop larger letters from a stack while spares remain, then push.",
]

PUBLIC = [
    ("bab", 1, "ab"),
    ("babab", 2, "abab"),
    ("cba", 1, "cba"),
]

HIDDEN = [
    ("", 1, ""),
    ("aaaa", 2, "aa"),
    ("zyzy", 5, "zyzy"),
    ("abab", 1, "ab"),
    ("abacb", 1, "abc"),
    ("bbaab", 2, "baab"),
    ("cbacba", 1, "acb"),
    ("cbacbacba", 2, "acbacb"),
    ("dcdbdad", 1, "cbad"),
    ("bbbaaabbb", 2, "aabb"),
    ("fedcbafedcbafedcbafedcbafedcbafedcbafedcba", 1, "abcdef"),
]


def trim_the_bunting(flags: str, keep: int) -> str:
    ahead = Counter(flags)
    kept: list[str] = []
    for flag in flags:
        ahead[flag] -= 1
        if kept.count(flag) == keep:
            continue
        while kept and kept[-1] > flag and kept.count(kept[-1]) + ahead[kept[-1]] > keep:
            kept.pop()
        kept.append(flag)
    return "".join(kept)


def wrong(flags: str, keep: int) -> str:
    # Takes back at most one flag at each step.
    ahead = Counter(flags)
    kept: list[str] = []
    for flag in flags:
        ahead[flag] -= 1
        if kept.count(flag) == keep:
            continue
        if kept and kept[-1] > flag and kept.count(kept[-1]) + ahead[kept[-1]] > keep:
            kept.pop()
        kept.append(flag)
    return "".join(kept)
