"""Heard It Again

A radio station played these `songs`, in order. Return the smallest difference between the
indexes of two plays of the same song, or `None` if no song was played twice.
"""

TOPICS = ["dictionaries", "searching"]

IDEA = (
    "A dict remembers where each song was last played. The closest earlier play is always the latest one, "
    "so each repeat gives just one gap to consider. One pass takes O(n) time."
)

HINTS = [
    "Only a song's most recent play matters.",
    "Keep a dict from each song to its latest index, and track the smallest gap.",
]

PUBLIC = [
    (["jig", "reel", "polka", "reel", "jig"], 2),
    (["jig", "waltz"], None),
]

HIDDEN = [
    ([], None),
    (["a"], None),
    (["a", "a"], 1),
    (["a", "b", "c", "a", "a"], 1),
    (["a", "b", "c", "a"], 3),
    (["a", "b", "a", "c", "c"], 1),
    (["a", "b", "c", "d", "a", "e", "a"], 2),
    (["x", "y", "z", "x", "y", "z"], 3),
]


def heard_it_again(songs: list[str]) -> int | None:
    last_played: dict[str, int] = {}
    gaps = []
    for index, song in enumerate(songs):
        if song in last_played:
            gaps.append(index - last_played[song])
        last_played[song] = index
    return min(gaps, default=None)


def wrong(songs: list[str]) -> int | None:
    # Always measures from a song's first play.
    last_played: dict[str, int] = {}
    gaps = []
    for index, song in enumerate(songs):
        if song in last_played:
            gaps.append(index - last_played[song])
        last_played.setdefault(song, index)
    return min(gaps, default=None)
