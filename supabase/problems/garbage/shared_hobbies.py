"""Shared Hobbies

Return the hobbies that are in both `mine` and `yours`, in alphabetical order and without
repeats. All are lowercase words, and either list may be empty.
"""

TOPICS = ["lists", "sorting"]

IDEA = "Sets drop repeats, and `&` keeps what both sets hold. Sorting the result makes it O(n log n) time at most."

HINTS = [
    "Sets can tell you what they have in common.",
    "Sort `set(mine) & set(yours)`.",
]

PUBLIC = [
    (["judo", "art", "chess"], ["chess", "art"], ["art", "chess"]),
    (["golf"], ["yoga"], []),
]

HIDDEN = [
    ([], [], []),
    (["art"], [], []),
    ([], ["art"], []),
    (["art", "art"], ["art"], ["art"]),
    (["yoga"], ["yoga", "yoga"], ["yoga"]),
    (["c", "b", "a"], ["b", "c", "a"], ["a", "b", "c"]),
    (["art"], ["darts"], []),
    (["judo", "golf"], ["golf", "polo"], ["golf"]),
]


def shared_hobbies(mine: list[str], yours: list[str]) -> list[str]:
    return sorted(set(mine) & set(yours))


def wrong(mine: list[str], yours: list[str]) -> list[str]:
    # Keeps repeats.
    return sorted(hobby for hobby in mine if hobby in yours)
