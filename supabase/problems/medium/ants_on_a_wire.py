"""Ants on a Wire

Ants stand on an endless wire at distinct integer `positions`, in no particular order. Ant `i`
faces `facing[i]`: `L` for lower positions or `R` for higher. All walk one unit a second, and
two ants that meet, even between whole positions, both turn round at once. Return each ant's
position after `seconds` seconds (0 to `10**9`), in the order given.
"""

TOPICS = ["sorting", "simulation"]

IDEA = (
    "Two ants bouncing look just like two ants passing through each other, so the final places are easy to "
    "find. Real ants never pass, so the one that started kth from the left ends at the kth of those places. "
    "Two sorts take O(n log n) time."
)

HINTS = [
    "If ants walked through each other, the same places would be occupied.",
    "Ants keep their left-to-right order. Sort the pass-through places, and hand them out by starting rank.",
]

PUBLIC = [
    ([0, 4], "RL", 3, [1, 3]),
    ([1, 2, 6], "RLR", 1, [1, 2, 7]),
]

HIDDEN = [
    ([], "", 5, []),
    ([3], "L", 10, [-7]),
    ([5, 1], "LR", 0, [5, 1]),
    ([5, 1], "LR", 2, [3, 3]),
    ([4, 0, 9], "LRL", 6, [3, -2, 6]),
    ([2, -3, 7, 0], "RRRR", 4, [6, 1, 11, 4]),
    ([8, 1, 5, -2, 3], "LRLRR", 7, [10, 1, 8, -2, 5]),
    ([10, 0, 5], "LRL", 1000000000, [1000000000, -999999995, -999999990]),
    ([0, 1, 2, 3], "RRLL", 2, [0, 1, 2, 3]),
]


def ants_on_a_wire(positions: list[int], facing: str, seconds: int) -> list[int]:
    ends = []
    for start, way in zip(positions, facing, strict=True):
        ends.append(start + seconds if way == "R" else start - seconds)
    finish = dict(zip(sorted(positions), sorted(ends), strict=True))
    return [finish[start] for start in positions]


def wrong(positions: list[int], facing: str, seconds: int) -> list[int]:
    # Assumes that the ants are listed from left to right.
    ends = []
    for start, way in zip(positions, facing, strict=True):
        ends.append(start + seconds if way == "R" else start - seconds)
    finish = dict(zip(positions, sorted(ends), strict=True))
    return [finish[start] for start in positions]
