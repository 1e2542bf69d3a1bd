"""Diving Score

Judges give a dive these `marks`. Throw away the `drop` lowest and the `drop` highest marks
(`drop` is 0 or more). Return the mean of the rest as a float, or `None` if no marks remain.
"""

TOPICS = ["sorting", "lists"]

IDEA = (
    "If there are no more than `2 * drop` marks, none remain. Otherwise sort them, slice `drop` off each end and "
    "take the mean; ending the slice at `len(marks) - drop` works even when `drop` is 0. The sort costs O(n log "
    "n)."
)

HINTS = [
    "Sort the marks first.",
    "Keep the slice from `drop` to `len(marks) - drop`, taking care when `drop` is 0 or very large.",
]

PUBLIC = [
    ([9, 2, 7, 6], 1, 6.5),
    ([4, 8], 1, None),
]

HIDDEN = [
    ([], 0, None),
    ([5], 0, 5.0),
    ([1, 2, 4], 0, 2.333333333),
    ([7, 7, 7], 1, 7.0),
    ([10, 1, 5, 3, 8], 2, 5.0),
    ([1, 2, 3], 5, None),
    ([0, 0, 9, 9, 4], 1, 4.333333333),
    ([8, 6, 9, 7, 10, 3], 1, 7.5),
    ([3], 1, None),
]


def diving_score(marks: list[int], drop: int) -> float | None:
    if len(marks) <= 2 * drop:
        return None
    kept = sorted(marks)[drop : len(marks) - drop]
    return sum(kept) / len(kept)


def wrong(marks: list[int], drop: int) -> float | None:
    # Slices to -drop, which keeps nothing when drop is 0.
    kept = sorted(marks)[drop:-drop]
    return sum(kept) / len(kept) if kept else None
