"""Bare Fence

A fence runs from 0 to `length` (1 to `10**9`). Volunteers have painted the `[start, end]`
`patches`, with `0 <= start < end <= length`. Patches are in no particular order and may
overlap. Return the unpainted stretches as `[start, end]` pairs, from left to right, each as
long as possible and none of zero length.
"""

TOPICS = ["sorting", "lists"]

IDEA = (
    "Go through the patches in order of start, keeping `reach`, the furthest point painted so far. A patch that "
    "starts beyond it leaves a gap, and so does any fence left after the last patch. The sort costs O(n log n), "
    "however long the fence is."
)

HINTS = [
    "Sort the patches and sweep from the left.",
    "Track the furthest painted point; a patch that starts beyond it leaves a gap. Check the far end too.",
]

PUBLIC = [
    (10, [[2, 4], [3, 6]], [[0, 2], [6, 10]]),
    (5, [[3, 5], [0, 3]], []),
]

HIDDEN = [
    (4, [], [[0, 4]]),
    (4, [[0, 4]], []),
    (10, [[0, 8], [2, 3]], [[8, 10]]),
    (9, [[7, 9], [0, 1], [3, 5]], [[1, 3], [5, 7]]),
    (6, [[2, 3], [2, 3]], [[0, 2], [3, 6]]),
    (20, [[1, 15], [2, 4], [6, 8], [16, 20]], [[0, 1], [15, 16]]),
    (1000000000, [[5, 999999999]], [[0, 5], [999999999, 1000000000]]),
    (3, [[1, 2], [2, 3]], [[0, 1]]),
]


def bare_fence(length: int, patches: list[list[int]]) -> list[list[int]]:
    gaps = []
    reach = 0
    for start, end in sorted(patches):
        if start > reach:
            gaps.append([reach, start])
        reach = max(reach, end)
    if reach < length:
        gaps.append([reach, length])
    return gaps


def wrong(length: int, patches: list[list[int]]) -> list[list[int]]:
    # Steps backwards when one patch lies inside another.
    gaps = []
    reach = 0
    for start, end in sorted(patches):
        if start > reach:
            gaps.append([reach, start])
        reach = end
    if reach < length:
        gaps.append([reach, length])
    return gaps
