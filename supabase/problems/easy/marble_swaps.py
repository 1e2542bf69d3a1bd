"""Marble Swaps

In swap `i`, the team `givers[i]` gave `counts[i]` marbles to a different team, `takers[i]`. The
three lists have the same length, possibly 0. Return a dict that maps each team to the marbles
it received minus those it gave. Leave out any team for which that is 0.
"""

TOPICS = ["dictionaries", "counting"]

IDEA = (
    "Keep one running total per team in a dict: each swap subtracts from the giver and adds to the taker. "
    "Drop the zeros only at the end, when the totals are final. It takes O(n) time."
)

HINTS = [
    "Each swap changes two totals.",
    "Use `get(team, 0)` for a new team, and filter out the zeros at the end.",
]

PUBLIC = [
    (["red"], ["blue"], [3], {"red": -3, "blue": 3}),
    (["red", "blue"], ["blue", "gold"], [5, 2], {"red": -5, "blue": 3, "gold": 2}),
]

HIDDEN = [
    ([], [], [], {}),
    (["a", "b"], ["b", "a"], [4, 4], {}),
    (["a", "b"], ["b", "c"], [2, 2], {"a": -2, "c": 2}),
    (["a", "a"], ["b", "b"], [1, 6], {"a": -7, "b": 7}),
    (["a", "b", "c"], ["b", "c", "a"], [1, 1, 1], {}),
    (["a", "b"], ["b", "a"], [1, 9], {"a": 8, "b": -8}),
    (["a", "c"], ["b", "d"], [2, 3], {"a": -2, "b": 2, "c": -3, "d": 3}),
    (["a", "b", "a"], ["b", "a", "c"], [5, 5, 1], {"a": -1, "c": 1}),
]


def marble_swaps(givers: list[str], takers: list[str], counts: list[int]) -> dict[str, int]:
    totals: dict[str, int] = {}
    for giver, taker, count in zip(givers, takers, counts, strict=True):
        totals[giver] = totals.get(giver, 0) - count
        totals[taker] = totals.get(taker, 0) + count
    return {team: total for team, total in totals.items() if total != 0}


def wrong(givers: list[str], takers: list[str], counts: list[int]) -> dict[str, int]:
    # Keeps the teams that come out even.
    totals: dict[str, int] = {}
    for giver, taker, count in zip(givers, takers, counts, strict=True):
        totals[giver] = totals.get(giver, 0) - count
        totals[taker] = totals.get(taker, 0) + count
    return totals
