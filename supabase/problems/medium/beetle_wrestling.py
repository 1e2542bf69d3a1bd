"""Beetle Wrestling

Two teams of beetles have the strengths `ours` and `theirs`; the teams may differ in size.
You choose the bouts, each between one beetle from each team, and no beetle wrestles twice.
Ours wins only if it is strictly stronger. Return the most bouts that our team can win.
"""

TOPICS = ["sorting"]

IDEA = (
    "Sort both teams and go through ours from the weakest up. Each beetle takes on the weakest unbeaten rival, "
    "`rivals[wins]`; one that cannot beat that rival cannot beat any that remain, so it is skipped. The sorts "
    "cost O(n log n)."
)

HINTS = [
    "Do not waste a strong beetle where a weaker one would win.",
    "Sort both teams; go through ours from the weakest, matching each with their weakest unbeaten beetle if it wins.",
]

PUBLIC = [
    ([3, 8, 5], [4, 9, 2], 2),
    ([1, 2], [5], 0),
]

HIDDEN = [
    ([], [1], 0),
    ([4], [], 0),
    ([3, 3], [3, 3], 0),
    ([9, 2], [1, 8], 2),
    ([5, 5, 5], [1], 1),
    ([9], [1, 2, 3], 1),
    ([1, 2, 3, 4], [1, 2, 3, 4], 3),
    ([2, 2, 7, 7], [6, 1, 6, 6], 3),
    ([10, 4, 6, 1], [9, 5, 3, 0], 4),
]


def beetle_wrestling(ours: list[int], theirs: list[int]) -> int:
    rivals = sorted(theirs)
    wins = 0
    for strength in sorted(ours):
        if wins < len(rivals) and strength > rivals[wins]:
            wins += 1
    return wins


def wrong(ours: list[int], theirs: list[int]) -> int:
    # Counts a draw as a win.
    rivals = sorted(theirs)
    wins = 0
    for strength in sorted(ours):
        if wins < len(rivals) and strength >= rivals[wins]:
            wins += 1
    return wins
