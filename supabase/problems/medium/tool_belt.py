"""Tool Belt

Each letter of `jobs` is the tool that the next job needs on your belt. The belt starts empty
and holds `slots` tools (at least 1). A trip to the shed fetches exactly one tool, and may leave
any one tool behind. You know all the jobs in advance, and do them in order. Return the fewest
trips. There are at most 100 jobs.
"""

TOPICS = ["simulation", "strings"]

IDEA = (
    "Fetch a tool only when it is needed. If the belt is full, leave the tool whose next use is furthest "
    "away, since keeping it instead of another never saves a trip. Searching ahead for each tool costs O(n * "
    "n * slots) at worst."
)

HINTS = [
    "When the belt is full, which tool will you miss the least?",
    "Leave the tool whose next use is furthest away, or that is never needed again.",
]

PUBLIC = [
    ("abcab", 2, 4),
    ("aabba", 1, 3),
]

HIDDEN = [
    ("", 2, 0),
    ("aaaa", 1, 1),
    ("abcabc", 3, 3),
    ("abcabcabc", 2, 6),
    ("abcacacbbbb", 2, 4),
    ("abcdabeabcde", 3, 7),
    ("abcbcbaaaa", 2, 4),
    ("hsdhwsphdswhpdsh", 3, 9),
    ("xyz", 9, 3),
]


def tool_belt(jobs: str, slots: int) -> int:
    belt: list[str] = []
    trips = 0
    for i, tool in enumerate(jobs):
        if tool in belt:
            continue
        if len(belt) == slots:
            # The belt is added at the end, so that tools with no more jobs come last.
            future = jobs[i:] + "".join(belt)
            belt.remove(max(belt, key=future.index))
        belt.append(tool)
        trips += 1
    return trips


def wrong(jobs: str, slots: int) -> int:
    # Leaves the tool with the fewest jobs left, however soon they come.
    belt: list[str] = []
    trips = 0
    for i, tool in enumerate(jobs):
        if tool in belt:
            continue
        if len(belt) == slots:
            future = jobs[i:]
            belt.remove(min(belt, key=future.count))
        belt.append(tool)
        trips += 1
    return trips
