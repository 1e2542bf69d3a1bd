"""Cake Shopping

`need` says how much of each ingredient a cake takes, and `have` says how much is in your
cupboard. You have none of anything that is missing from `have`. Return a dictionary of how much
more of each ingredient you must buy. Leave out those you have enough of, even if that leaves it
empty.
"""

TOPICS = ["dictionaries"]
FIRST_STEP = True
IDEA = (
    "Loop over the ingredients that the cake needs. `have.get(item, 0)` gives what is in the cupboard, or 0 if "
    "the item is not there, and you note the difference only when it is above 0. It takes one step for each "
    "ingredient."
)

HINTS = [
    "`have.get(item, 0)` gives 0 when the item is not in the cupboard.",
    "For each item in `need`, subtract what you have, and store the result only if it is above 0.",
]

PUBLIC = [
    ({"eggs": 4, "flour": 200}, {"eggs": 1, "flour": 500}, {"eggs": 3}),
    ({"milk": 2}, {}, {"milk": 2}),
]

HIDDEN = [
    ({}, {}, {}),
    ({}, {"jam": 1}, {}),
    ({"eggs": 2}, {"eggs": 2}, {}),
    ({"eggs": 2}, {"eggs": 6}, {}),
    ({"jam": 3}, {"milk": 3}, {"jam": 3}),
    ({"oats": 50, "figs": 4}, {"oats": 20, "figs": 0}, {"oats": 30, "figs": 4}),
    ({"eggs": 3, "milk": 1, "jam": 2}, {"eggs": 3, "jam": 1}, {"milk": 1, "jam": 1}),
    ({"sugar": 100}, {"sugar": 99, "salt": 5}, {"sugar": 1}),
]


def cake_shopping(need: dict[str, int], have: dict[str, int]) -> dict[str, int]:
    buy = {}
    for item in need:
        missing = need[item] - have.get(item, 0)
        if missing > 0:
            buy[item] = missing
    return buy


def wrong(need: dict[str, int], have: dict[str, int]) -> dict[str, int]:
    # Lists an ingredient even when there is exactly enough.
    buy = {}
    for item in need:
        missing = need[item] - have.get(item, 0)
        if missing >= 0:
            buy[item] = missing
    return buy
