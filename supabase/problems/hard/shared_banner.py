"""Shared Banner

Two clubs share one banner. Each must be able to show its own lowercase name, `first` or
`second`, by covering some of the letters, or none, and reading the rest in order. Return the
shortest such banner; on a tie, return the alphabetically first. Each name has 0 to 40 letters.
"""

from functools import cache

TOPICS = ["recursion", "strings"]

IDEA = (
    "If both names start with the same letter, the banner starts with it and serves both. Otherwise try each "
    "name's first letter, and keep the shorter banner, or the alphabetically first on a tie. There are O(n * "
    "m) cached pairs of positions, each building one string."
)

HINTS = [
    "Think about the banner's first letter, given what is left of each name.",
    "Cache on two positions. Equal letters are shared; otherwise try both, and compare by `(length, text)`.",
]

PUBLIC = [
    ("cat", "hats", "chats"),
    ("ab", "ba", "aba"),
]

HIDDEN = [
    ("", "", ""),
    ("", "owls", "owls"),
    ("bees", "bees", "bees"),
    ("z", "a", "az"),
    ("otters", "tes", "otters"),
    ("tigers", "eagles", "eatiglers"),
    ("baba", "abab", "ababa"),
    ("rowing", "drawing", "draowing"),
    ("dbca", "cadb", "cadbca"),
    ("thursdayeveningchessclub", "saturdaymorningchoirgroup", "sathursdayemorveningcheoirgrossclubp"),
]


def shared_banner(first: str, second: str) -> str:
    @cache
    def best(i: int, j: int) -> str:
        if i == len(first) or j == len(second):
            return first[i:] + second[j:]
        if first[i] == second[j]:
            return first[i] + best(i + 1, j + 1)
        options = [first[i] + best(i + 1, j), second[j] + best(i, j + 1)]
        return min(options, key=lambda banner: (len(banner), banner))

    return best(0, 0)


def wrong(first: str, second: str) -> str:
    # On a tie, always takes the first club's letter.
    @cache
    def best(i: int, j: int) -> str:
        if i == len(first) or j == len(second):
            return first[i:] + second[j:]
        if first[i] == second[j]:
            return first[i] + best(i + 1, j + 1)
        options = [first[i] + best(i + 1, j), second[j] + best(i, j + 1)]
        return min(options, key=len)

    return best(0, 0)
