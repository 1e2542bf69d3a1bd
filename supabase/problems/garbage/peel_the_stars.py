"""Peel the Stars

Return `banner` without any of the `*` characters at its start and its end. Stars between other
characters stay, and so do spaces. A banner of only stars becomes an empty string.
"""

TOPICS = ["strings"]

IDEA = (
    '`strip("*")` removes stars from both ends and stops at the first other character on each side. It takes O(n) time.'
)

HINTS = [
    "Work inwards from both ends.",
    "`strip` can be told which character to remove.",
]

PUBLIC = [
    ("**SALE**", "SALE"),
    ("*open", "open"),
]

HIDDEN = [
    ("", ""),
    ("****", ""),
    ("plain", "plain"),
    ("*2*3*", "2*3"),
    ("end***", "end"),
    ("* hi *", " hi "),
    ("a**b", "a**b"),
    ("***x*", "x"),
]


def peel_the_stars(banner: str) -> str:
    return banner.strip("*")


def wrong(banner: str) -> str:
    # Also removes the stars in the middle.
    return banner.replace("*", "")
