"""Bell Tower

Bell `i` rings at times `periods[i]`, twice that, three times that, and so on. Bells due at the
same time ring one after another, lowest index first. Return `[time, bell_index]` for the `k`th
ring, with `k` counted from 1 and bells from 0. There is at least one bell, periods are from 1
to `10**6`, and `k` is at most `10**12`.
"""

TOPICS = ["searching", "numbers"]

IDEA = (
    "By a given time, each bell has rung `time // period` times, so a binary search can find the first time with "
    "at least `k` rings. Taking away the rings before that time tells which of the bells then due is the `k`th. "
    "There are at most about 60 halvings, each one pass over the bells."
)

HINTS = [
    "It is easy to count the rings up to a given time.",
    (
        "Binary search for the first time with at least `k` rings. Subtract the rings before it, and pick "
        "among the bells due then."
    ),
]

PUBLIC = [
    ([2, 3], 2, [3, 1]),
    ([2, 3], 5, [6, 1]),
    ([5], 3, [15, 0]),
]

HIDDEN = [
    ([1], 1, [1, 0]),
    ([4, 4, 4], 5, [8, 1]),
    ([3, 2], 4, [6, 0]),
    ([9, 2, 5], 1, [2, 1]),
    ([6, 3, 2], 6, [6, 2]),
    ([1, 100], 101, [100, 1]),
    ([7, 5, 3, 2], 60, [52, 3]),
    ([1000000], 1000000000000, [1000000000000000000, 0]),
    ([6, 10, 15], 1000000000000, [3000000000000, 2]),
    ([999983, 12, 500], 987654321098, [11573938440984, 1]),
]


def bell_tower(periods: list[int], k: int) -> list[int]:
    def rings(time: int) -> int:
        return sum(time // period for period in periods)

    low, high = 1, min(periods) * k
    while low < high:
        middle = (low + high) // 2
        if rings(middle) >= k:
            high = middle
        else:
            low = middle + 1
    due = [bell for bell, period in enumerate(periods) if low % period == 0]
    return [low, due[k - rings(low - 1) - 1]]


def wrong(periods: list[int], k: int) -> list[int]:
    # Always picks the first bell due at that time.
    def rings(time: int) -> int:
        return sum(time // period for period in periods)

    low, high = 1, min(periods) * k
    while low < high:
        middle = (low + high) // 2
        if rings(middle) >= k:
            high = middle
        else:
            low = middle + 1
    due = [bell for bell, period in enumerate(periods) if low % period == 0]
    return [low, due[0]]
