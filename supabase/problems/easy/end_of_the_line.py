"""End of the Line

Each `[a, b]` in `tracks` is a two-way track between two different numbered stations. No two
tracks join the same pair. Return, in increasing order, the stations that have exactly one
track.
"""

from collections import Counter

TOPICS = ["graphs", "counting"]

IDEA = (
    "A station has one track for each time it appears in `tracks`. A `Counter` tallies both ends of every track, "
    "and the stations counted exactly once are sorted. The cost is one pass and that sort."
)

HINTS = [
    "Count the tracks at each station.",
    "Tally both ends of every track, then sort the stations whose tally is 1.",
]

PUBLIC = [
    ([[1, 2], [2, 3]], [1, 3]),
    ([[0, 1], [1, 2], [2, 0]], []),
]

HIDDEN = [
    ([], []),
    ([[5, 2]], [2, 5]),
    ([[0, 3], [0, 1], [0, 2]], [1, 2, 3]),
    ([[1, 2], [3, 4]], [1, 2, 3, 4]),
    ([[1, 2], [2, 3], [3, 1], [3, 9]], [9]),
    ([[100, 20], [20, 9]], [9, 100]),
    ([[4, 0], [3, 0], [3, 7], [7, 8], [7, 1]], [1, 4, 8]),
    ([[1, 2], [2, 3], [3, 4], [4, 1]], []),
]


def end_of_the_line(tracks: list[list[int]]) -> list[int]:
    degree = Counter(station for track in tracks for station in track)
    return sorted(station for station, count in degree.items() if count == 1)


def wrong(tracks: list[list[int]]) -> list[int]:
    # Forgets to sort the stations.
    degree = Counter(station for track in tracks for station in track)
    return [station for station, count in degree.items() if count == 1]
