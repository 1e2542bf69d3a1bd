"""Treehouse Schedule

Job `i` takes `days[i]` days (at least 1). Each `[a, b]` in `rules` means that job `a` must
finish before job `b` starts. The rules contain no cycle, and any number of jobs can run at
once. Return the fewest days needed to finish every job, or 0 if there are no jobs.
"""

from functools import cache

TOPICS = ["graphs", "recursion"]

IDEA = (
    "A job finishes its own number of days after the last of the jobs it must wait for. `finish` finds that by "
    "calling itself on those jobs, and the latest finish of all is the answer. With `@cache`, each job scans the "
    "rules only once."
)

HINTS = [
    "A job starts when the last of its prerequisites ends.",
    (
        "Memoise `finish(job)`: its own days plus the latest finish among the jobs it waits for. Take the "
        "maximum over all jobs."
    ),
]

PUBLIC = [
    ([2, 5, 1], [[0, 2], [1, 2]], 6),
    ([3, 4], [], 4),
]

HIDDEN = [
    ([], [], 0),
    ([6], [], 6),
    ([1, 2, 3], [[1, 2], [0, 1]], 6),
    ([1, 2, 3], [[2, 1], [1, 0]], 6),
    ([1, 1, 9], [[0, 1]], 9),
    ([2, 3, 7, 1], [[0, 1], [0, 2], [1, 3], [2, 3]], 10),
    ([4, 1, 2], [[0, 1], [0, 2]], 6),
    ([3, 1, 4, 1, 5, 9], [[4, 0], [2, 4], [1, 2], [3, 5], [1, 5]], 13),
    ([1, 1, 1, 1, 1], [[0, 4], [3, 4], [2, 3], [1, 2], [0, 1]], 5),
]


def treehouse_schedule(days: list[int], rules: list[list[int]]) -> int:
    @cache
    def finish(job: int) -> int:
        return days[job] + max((finish(a) for a, b in rules if b == job), default=0)

    return max(map(finish, range(len(days))), default=0)


def wrong(days: list[int], rules: list[list[int]]) -> int:
    # Applies the rules once, in the order given.
    finish = days[:]
    for a, b in rules:
        finish[b] = max(finish[b], finish[a] + days[b])
    return max(finish, default=0)
