"""One Bad Song

The songs of a concert have the given `scores`, which may be negative; there is at least one. A
recording keeps one run of consecutive songs, and may then cut at most one song out of it. At
least one song must remain. Return the highest possible total score.
"""

TOPICS = ["recursion", "lists"]

IDEA = (
    "Track the best run that ends at the current song with no cut, and the best with one cut. The second "
    "either extends an earlier cut run or cuts this very song from an uncut one. One pass takes O(n) time."
)

HINTS = [
    "Keep two best totals for runs that end here: with a cut, and without.",
    "The new cut total is the larger of the old cut total plus this song, and the old uncut total.",
]

PUBLIC = [
    ([4, -9, 3, -1, 2], 8),
    ([-2, 5, 1], 6),
]

HIDDEN = [
    ([-7], -7),
    ([6], 6),
    ([-3, -1, -4], -1),
    ([1, 2, 3], 6),
    ([5, -10, -10, 6], 6),
    ([3, -2, 4, -8, 5, -1, 2], 11),
    ([8, -20, 1, -1, 9, -30, 7], 17),
    ([0, -5, 0], 0),
    ([-5, 2, -1, -1, 6, -9, 3, -12, 10], 13),
]


def one_bad_song(scores: list[int]) -> int:
    whole = best = scores[0]
    cut = 0
    for score in scores[1:]:
        cut = max(cut + score, whole)
        whole = max(whole + score, score)
        best = max(best, whole, cut)
    return best


def wrong(scores: list[int]) -> int:
    # Allows a recording with no songs.
    whole, best = scores[0], max(0, scores[0])
    cut = 0
    for score in scores[1:]:
        cut = max(cut + score, whole)
        whole = max(whole + score, score)
        best = max(best, whole, cut)
    return best
