"""Picnic Runoff

Each of the `ballots` ranks some picnic spots, favourite first, without repeats. Every spot
named starts in the running. In each round, every ballot votes for its favourite remaining
spot, if it has one. The spot with the fewest votes, even zero, drops out; on a tie, the
alphabetically first drops. Return the last spot left, or `None` if none is named.
"""

from collections import Counter

TOPICS = ["simulation", "counting"]

IDEA = (
    "Keep a set of the spots still running and play out the rounds. Each round counts every ballot's first "
    "remaining choice, then removes the spot with the smallest `(votes, name)`; a `Counter` gives 0 for a spot "
    "with no votes. The ballots are read again for each spot that drops out."
)

HINTS = [
    "Recount from scratch in every round.",
    "Keep a set of the remaining spots, and remove the minimum by (votes, name) until one is left.",
]

PUBLIC = [
    ([["lake"], ["lake"], ["park"]], "lake"),
    ([["cove"], ["cove"], ["hill"], ["hill"], ["wood", "hill"]], "hill"),
]

HIDDEN = [
    ([], None),
    ([[], []], None),
    ([["a"]], "a"),
    ([["a"], ["b"]], "b"),
    ([["a", "b", "c"]], "a"),
    ([["a", "z"], ["b", "z"], ["c", "z"]], "c"),
    ([["c"], ["c"], ["c"], ["a"], ["a"], ["b", "a"], ["d", "a"]], "a"),
    ([[], ["b", "a"], ["a"], ["a", "b"]], "a"),
    ([["a", "b"], ["b"], ["c"]], "b"),
]


def picnic_runoff(ballots: list[list[str]]) -> str | None:
    running = {spot for ballot in ballots for spot in ballot}
    while len(running) > 1:
        votes = Counter(next((spot for spot in ballot if spot in running), None) for ballot in ballots)
        running.remove(min((votes[spot], spot) for spot in running)[1])
    return min(running, default=None)


def wrong(ballots: list[list[str]]) -> str | None:
    # Never passes a vote on to the next choice.
    running = {spot for ballot in ballots for spot in ballot}
    while len(running) > 1:
        votes = Counter(next((spot for spot in ballot), None) for ballot in ballots)
        running.remove(min((votes[spot], spot) for spot in running)[1])
    return min(running, default=None)
