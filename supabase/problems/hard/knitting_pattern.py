"""Knitting Pattern

A knitting `pattern` is a sequence of lowercase letters, one per stitch, and groups. A group is
a positive whole number followed by a non-empty pattern in parentheses, which is repeated that
many times. Groups can nest. Return the stitch at `index` (0 or more, counted from 0) in the
full sequence, or `None` if that is too short. It can have `10**18` stitches.
"""

import re

TOPICS = ["stacks", "recursion", "strings"]

IDEA = (
    "Scan the pattern keeping only the `length` so far, with a stack of each open group's start and repeat count. "
    "If closing a group carries the length past `index`, the stitch is in a later repeat, so `%` maps it into the "
    "first repeat and the search starts again. Nothing is ever expanded, and there is at most one more scan per "
    "level of nesting."
)

HINTS = [
    "Work with the lengths of the groups and never expand them.",
    "Keep a running length and a stack of group starts; if a repeat covers the index, fold it into the first copy.",
]

PUBLIC = [
    ("k2(pq)r", 3, "p"),
    ("2(a2(b))", 5, "b"),
    ("3(k)", 3, None),
]

HIDDEN = [
    ("", 0, None),
    ("abc", 2, "c"),
    ("12(k)p", 12, "p"),
    ("12(k)p", 11, "k"),
    ("x3(ab)y", 7, "y"),
    ("2(a3(bc)d)e", 8, "a"),
    ("1000000000(1000000000(k))", 999999999999999999, "k"),
    ("z100000000(1000000000(abc)d)", 3000000003, "b"),
    ("2(ab)3(cde)", 9, "e"),
    ("1(1(1(q)))", 1, None),
    ("99999999999(ab)c", 199999999998, "c"),
]


def knitting_pattern(pattern: str, index: int) -> str | None:
    groups = []
    length = 0
    for token in re.findall(r"\d+\(|.", pattern):
        if token.endswith("("):
            groups.append((length, int(token[:-1])))
        elif token == ")":
            start, repeats = groups.pop()
            size = length - start
            length = start + size * repeats
            if index < length:
                return knitting_pattern(pattern, start + (index - start) % size)
        elif length == index:
            return str(token)
        else:
            length += 1
    return None


def wrong(pattern: str, index: int) -> str | None:
    # Reads only the first digit of a count.
    groups = []
    length = 0
    for token in re.findall(r"\d+\(|.", pattern):
        if token.endswith("("):
            groups.append((length, int(token[0])))
        elif token == ")":
            start, repeats = groups.pop()
            size = length - start
            length = start + size * repeats
            if index < length:
                return wrong(pattern, start + (index - start) % size)
        elif length == index:
            return str(token)
        else:
            length += 1
    return None
