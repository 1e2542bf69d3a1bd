"""Best Seller

`sales` maps each cake to the number sold. Return the name of the cake that sold the most. There
is at least one cake, and no tie for first place.
"""

TOPICS = ["dictionaries", "searching"]

IDEA = (
    "`max` walks through the names, and its `key` makes it compare their sales instead of their spelling. "
    "One pass takes O(n) time."
)

HINTS = [
    "You need the key with the largest value.",
    "Give `max` a `key` that looks up each cake's sales.",
]

PUBLIC = [
    ({"apple": 3, "lemon": 8}, "lemon"),
    ({"plum": 9, "fig": 2, "lime": 4}, "plum"),
]

HIDDEN = [
    ({"fig": 0}, "fig"),
    ({"apple": 5, "plum": 1}, "apple"),
    ({"a": 1, "b": 3, "c": 2}, "b"),
    ({"nut": 9, "lime": 10}, "lime"),
    ({"oat": 0, "date": 1}, "date"),
    ({"x": 2, "y": 2, "z": 3}, "z"),
    ({"carrot": 100, "fudge": 99}, "carrot"),
    ({"pear": 4, "mint": 7, "fig": 4}, "mint"),
]


def best_seller(sales: dict[str, int]) -> str:
    return max(sales, key=lambda cake: sales[cake])


def wrong(sales: dict[str, int]) -> str:
    # Compares the names, not the sales.
    return max(sales)
