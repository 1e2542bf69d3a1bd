"""Tour Announcements

Each tour group is in the museum hall from minute `start` to minute `end`, both included.
The `groups` are `[start, end]` pairs in no particular order. An announcement takes an
instant and is heard by every group in the hall. Return the fewest announcements needed for
every group to hear one, or 0 if there are no groups.
"""

TOPICS = ["sorting"]

IDEA = (
    "Go through the groups in order of leaving time. If a group arrives after the latest announcement, or there "
    "has been none, make one just as it leaves, which reaches as many later groups as possible. The sort costs "
    "O(n log n)."
)

HINTS = [
    "Think about the group that leaves first.",
    "Sort by end, and announce at a group's last minute whenever it missed the previous announcement.",
]

PUBLIC = [
    ([[1, 4], [2, 6], [8, 9]], 2),
    ([[0, 5], [5, 7]], 1),
]

HIDDEN = [
    ([], 0),
    ([[3, 3]], 1),
    ([[0, 10], [1, 2], [4, 5]], 2),
    ([[1, 2], [3, 4], [5, 6]], 3),
    ([[1, 3], [3, 5], [5, 7]], 2),
    ([[2, 8], [2, 8], [2, 8]], 1),
    ([[7, 9], [0, 0], [0, 7], [9, 9]], 2),
    ([[0, 100], [10, 20], [15, 40], [30, 35], [50, 60]], 3),
    ([[1, 2], [1, 4], [3, 6], [5, 6]], 2),
]


def tour_announcements(groups: list[list[int]]) -> int:
    times: list[int] = []
    for start, end in sorted(groups, key=lambda group: group[1]):
        if not times or start > times[-1]:
            times.append(end)
    return len(times)


def wrong(groups: list[list[int]]) -> int:
    # Sorts by arrival instead of departure.
    times: list[int] = []
    for start, end in sorted(groups, key=lambda group: group[0]):
        if not times or start > times[-1]:
            times.append(end)
    return len(times)
