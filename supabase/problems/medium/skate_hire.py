"""Skate Hire

Each of the `hires`, in no particular order, takes one pair of skates for a `[start, end]`
span of minutes, with `start < end`. A returned pair needs `drying` minutes (0 or more), and
can go out again the moment that is over. Return the fewest pairs that serve all the hires,
or 0 if there are none.
"""

TOPICS = ["sorting", "simulation"]

IDEA = (
    "Turn each hire into two events: +1 at its start, and -1 when the skates are dry again. In time order, the "
    "running total is the number of busy pairs, and its peak is the answer; at equal times -1 sorts first, so a "
    "pair can go straight back out. The sort costs O(n log n)."
)

HINTS = [
    "A pair is really busy until end + drying.",
    "Sort +1 and -1 events by time, with -1 first on a tie, and take the highest running total.",
]

PUBLIC = [
    ([[0, 10], [5, 20], [30, 40]], 5, 2),
    ([[0, 10], [12, 20]], 3, 2),
]

HIDDEN = [
    ([], 5, 0),
    ([[1, 2]], 100, 1),
    ([[0, 5], [5, 9]], 0, 1),
    ([[0, 5], [8, 9]], 3, 1),
    ([[1, 4], [1, 4], [1, 4]], 0, 3),
    ([[6, 7], [0, 20], [2, 3], [10, 11]], 1, 2),
    ([[0, 1], [2, 3], [4, 5], [6, 7]], 4, 3),
    ([[9, 12], [0, 4], [3, 8], [5, 10]], 2, 3),
    ([[0, 600], [600, 900]], 1, 2),
]


def skate_hire(hires: list[list[int]], drying: int) -> int:
    events = [(start, 1) for start, _ in hires] + [(end + drying, -1) for _, end in hires]
    busy = most = 0
    for _, change in sorted(events):
        busy += change
        most = max(most, busy)
    return most


def wrong(hires: list[list[int]], drying: int) -> int:
    # Keeps each pair one minute too long.
    events = [(start, 1) for start, _ in hires] + [(end + drying + 1, -1) for _, end in hires]
    busy = most = 0
    for _, change in sorted(events):
        busy += change
        most = max(most, busy)
    return most
