"""Is the Owl Awake?

Every day an owl wakes up at the hour `wakes` and falls asleep at a different hour, `sleeps`,
which may be after midnight. Return `True` if it is awake at `hour`, or `False` if not. It is
already awake at `wakes` and already asleep at `sleeps`. All hours are from 0 to 23.
"""

TOPICS = ["numbers"]
FIRST_STEP = True
IDEA = (
    "If the owl wakes and sleeps on the same day, the hour must be between the two times. If it stays up past "
    "midnight, the hour may be late in the day or early in the day, so `and` becomes `or`. It takes at most three "
    "comparisons."
)

HINTS = [
    "When `sleeps` is smaller than `wakes`, the owl stays up past midnight.",
    "In that case it is awake when `hour >= wakes or hour < sleeps`.",
]

PUBLIC = [
    (18, 23, 20, True),
    (18, 23, 9, False),
    (21, 5, 2, True),
]

HIDDEN = [
    (21, 5, 23, True),
    (21, 5, 21, True),
    (21, 5, 5, False),
    (21, 5, 12, False),
    (2, 6, 2, True),
    (2, 6, 6, False),
    (2, 6, 7, False),
    (20, 0, 0, False),
    (23, 1, 0, True),
    (20, 0, 23, True),
]


def is_the_owl_awake(wakes: int, sleeps: int, hour: int) -> bool:
    if wakes < sleeps:
        return hour >= wakes and hour < sleeps
    else:
        return hour >= wakes or hour < sleeps


def wrong(wakes: int, sleeps: int, hour: int) -> bool:
    # Counts the hour of falling asleep as awake.
    if wakes < sleeps:
        return hour >= wakes and hour <= sleeps
    else:
        return hour >= wakes or hour <= sleeps
