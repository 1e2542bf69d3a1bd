"""Lead Changes

In a netball match, each letter of `points` is one point for the Reds (`R`) or the Blues (`B`), in
order, starting from 0-0. Return how many times a team takes the lead when the other team was the
last to have led. The first lead of the match does not count, and nobody leads during a tie.
"""

TOPICS = ["simulation", "strings"]

IDEA = (
    "`margin` is the Reds' score minus the Blues', and `last_margin` is its latest value that was not zero, so "
    "ties are skipped. The lead has changed when the two have opposite signs, which makes their product negative. "
    "This takes one pass."
)

HINTS = [
    "Keep the difference between the scores, and remember who led last.",
    "After each point, skip a tie; otherwise count a change if there was an earlier leader and it is not this one.",
]

PUBLIC = [
    ("RBB", 1),
    ("BRRBBB", 2),
    ("RRB", 0),
]

HIDDEN = [
    ("", 0),
    ("B", 0),
    ("RB", 0),
    ("RBR", 0),
    ("BRBRBR", 0),
    ("RBBRRBBR", 3),
    ("RRRBBBB", 1),
    ("BRRBRBB", 2),
    ("BBRRRBBRRBBRR", 5),
]


def lead_changes(points: str) -> int:
    margin = last_margin = changes = 0
    for point in points:
        margin += 1 if point == "R" else -1
        if margin:
            changes += margin * last_margin < 0
            last_margin = margin
    return changes


def wrong(points: str) -> int:
    # Counts every lead after a tie, even when the same team led before it.
    margin = leads = 0
    for point in points:
        leads += margin == 0
        margin += 1 if point == "R" else -1
    return max(leads - 1, 0)
