"""Group Photo

Each guest is at a party for one `[arrive, leave]` span of minutes, with `arrive < leave`.
The photo needs everyone. Return the `[start, end]` span during which all of the `guests`
are there, or `None` if that lasts no time at all. There is at least one guest.
"""

TOPICS = ["lists"]

IDEA = (
    "Everyone is there from the latest arrival until the earliest departure. That span counts only if its start "
    "is strictly before its end. Finding the two takes one pass each."
)

HINTS = [
    "Only the last to arrive and the first to leave matter.",
    "Take the largest arrival and the smallest leaving time, and check that they are in order.",
]

PUBLIC = [
    ([[0, 10], [4, 12], [2, 8]], [4, 8]),
    ([[0, 3], [5, 9]], None),
]

HIDDEN = [
    ([[1, 2]], [1, 2]),
    ([[0, 5], [5, 9]], None),
    ([[0, 100], [20, 30]], [20, 30]),
    ([[3, 7], [3, 7]], [3, 7]),
    ([[0, 4], [3, 8], [7, 9]], None),
    ([[9, 20], [0, 10]], [9, 10]),
    ([[6, 9], [1, 2]], None),
    ([[0, 9], [0, 5], [0, 7]], [0, 5]),
]


def group_photo(guests: list[list[int]]) -> list[int] | None:
    start = max(arrive for arrive, _ in guests)
    end = min(leave for _, leave in guests)
    return [start, end] if start < end else None


def wrong(guests: list[list[int]]) -> list[int] | None:
    # Accepts a span of no length.
    start = max(arrive for arrive, _ in guests)
    end = min(leave for _, leave in guests)
    return [start, end] if start <= end else None
