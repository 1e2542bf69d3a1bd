"""Playlist Clock

A playlist of songs with these positive `lengths` starts at time 0 and repeats for ever. At the
instant one song ends, the next is playing. For each of `times` (0 to `10**15`), in order,
return `[song_index, time_into_that_song]`. Indexes start at 0, and there is at least one song.
"""

from bisect import bisect_right
from itertools import accumulate

TOPICS = ["searching", "lists"]

IDEA = (
    "Running totals give each song's start time, and the last total is the playlist's length. `%` brings a time "
    "into the first play-through, and `bisect_right` finds the last song starting at or before it. After one pass "
    "over the songs, each time costs O(log n)."
)

HINTS = [
    "Only the time modulo the playlist's total length matters.",
    "List the start times with prefix sums, then bisect for the last start at or before each reduced time.",
]

PUBLIC = [
    ([3, 5, 2], [1, 4, 19], [[0, 1], [1, 1], [2, 1]]),
    ([4], [0, 6], [[0, 0], [0, 2]]),
]

HIDDEN = [
    ([5], [], []),
    ([1], [0, 1, 99], [[0, 0], [0, 0], [0, 0]]),
    ([3, 5, 2], [3, 8, 10], [[1, 0], [2, 0], [0, 0]]),
    ([2, 2], [3, 2, 1, 0], [[1, 1], [1, 0], [0, 1], [0, 0]]),
    ([1, 1, 1], [7, 7], [[1, 0], [1, 0]]),
    ([180, 240, 200], [1000000000000000], [[1, 100]]),
    ([1000000000, 1], [999999999, 1000000000, 1000000001], [[0, 999999999], [1, 0], [0, 0]]),
    ([4, 1, 6, 2], [12, 5, 4, 26, 30], [[3, 1], [2, 0], [1, 0], [0, 0], [1, 0]]),
]


def playlist_clock(lengths: list[int], times: list[int]) -> list[list[int]]:
    starts = list(accumulate(lengths, initial=0))
    result = []
    for time in times:
        moment = time % starts[-1]
        song = bisect_right(starts, moment) - 1
        result.append([song, moment - starts[song]])
    return result


def wrong(lengths: list[int], times: list[int]) -> list[list[int]]:
    # Stays on a song at the instant it ends.
    starts = list(accumulate(lengths, initial=0))
    result = []
    for time in times:
        moment = time % starts[-1]
        song = max(0, bisect_right(starts, moment - 1) - 1)
        result.append([song, moment - starts[song]])
    return result
