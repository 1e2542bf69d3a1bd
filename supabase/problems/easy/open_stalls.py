"""Open Stalls

Each market stall has `[opens, closes]` hours: it is open from `opens` up to, but not
including, `closes`. For each of the `times`, in the order given, count the `stalls` that
are open. Return the list of counts.
"""

TOPICS = ["lists", "counting"]

IDEA = (
    "For each time, test every stall with `opens <= time < closes`. `True` counts as 1, so `sum` gives the number "
    "that are open. The cost is the number of times multiplied by the number of stalls."
)

HINTS = [
    "Handle each time separately.",
    "Count the stalls for which opens <= time < closes.",
]

PUBLIC = [
    ([[8, 12], [10, 15]], [9, 11, 20], [1, 2, 0]),
    ([[6, 9]], [6], [1]),
]

HIDDEN = [
    ([], [1, 2], [0, 0]),
    ([[1, 2]], [], []),
    ([[6, 9]], [9], [0]),
    ([[1, 5], [5, 8]], [5], [1]),
    ([[2, 4], [2, 4]], [3, 3], [2, 2]),
    ([[0, 24], [9, 10]], [23, 9, 0], [1, 2, 1]),
    ([[7, 9], [1, 8], [3, 4]], [0, 3, 4, 7, 8], [0, 2, 1, 2, 1]),
    ([], [], []),
]


def open_stalls(stalls: list[list[int]], times: list[int]) -> list[int]:
    return [sum(opens <= time < closes for opens, closes in stalls) for time in times]


def wrong(stalls: list[list[int]], times: list[int]) -> list[int]:
    # Counts a stall as open at its closing time.
    return [sum(opens <= time <= closes for opens, closes in stalls) for time in times]
