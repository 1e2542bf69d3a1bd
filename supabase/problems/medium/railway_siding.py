"""Railway Siding

The `wagons`, numbered 1 to n, arrive in the order given and must leave in the order 1 to n.
Each arriving wagon either leaves at once or waits in a dead-end siding. Only the latest
wagon still in the siding can leave it. Return the fewest wagons the siding must have room
for, or `None` if the job is impossible.
"""

TOPICS = ["stacks", "simulation"]

IDEA = (
    "The siding is a stack, and `due` is the next wagon that must leave. An arrival leaves if it is due and is "
    "pushed otherwise, then wagons are popped while the top one is due. The stack's greatest size is the answer, "
    "unless some are stuck at the end. Each wagon is pushed at most once, so the cost is O(n)."
)

HINTS = [
    "The siding is a stack, and a wagon should leave as soon as it can.",
    "Push a wagon only if it is not the next one due; after each departure, pop while the top is due.",
]

PUBLIC = [
    ([3, 2, 1], 2),
    ([2, 3, 1], None),
]

HIDDEN = [
    ([], 0),
    ([1], 0),
    ([1, 2, 3], 0),
    ([2, 1, 4, 3], 1),
    ([3, 1, 2], 1),
    ([5, 4, 3, 2, 1], 4),
    ([1, 3, 4, 2], None),
    ([5, 2, 1, 4, 3], 2),
    ([4, 1, 3, 5, 2], None),
    ([2, 1, 6, 5, 4, 3], 3),
]


def railway_siding(wagons: list[int]) -> int | None:
    siding = []
    due, room = 1, 0
    for wagon in wagons:
        if wagon == due:
            due += 1
        else:
            siding.append(wagon)
            room = max(room, len(siding))
        while siding and siding[-1] == due:
            siding.pop()
            due += 1
    return None if siding else room


def wrong(wagons: list[int]) -> int | None:
    # Counts every wagon that ever waits.
    siding = []
    due, room = 1, 0
    for wagon in wagons:
        if wagon == due:
            due += 1
        else:
            siding.append(wagon)
            room += 1
        while siding and siding[-1] == due:
            siding.pop()
            due += 1
    return None if siding else room
