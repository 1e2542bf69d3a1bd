"""Make or Buy

`prices` gives the shop price of every item. `recipes` maps some items to a non-empty list of
the parts that make one; a part listed twice is needed twice. Any item or part can be bought, or
made if it has a recipe. Making is free, and no recipe leads back to itself. Return the cheapest
cost of one `item`.
"""

from functools import cache

TOPICS = ["recursion", "dictionaries", "graphs"]

IDEA = (
    "An item without a recipe costs its shop price. Any other costs the lesser of that price and the total cost "
    "of its parts, each found by the same function. `@cache` works out each item only once, so the work grows in "
    "step with the total size of the recipes."
)

HINTS = [
    "A part poses the same choice as the item itself.",
    "Recurse: the cost is the smaller of the shop price and the sum of the parts' costs.",
]

PUBLIC = [
    ({"cart": 20, "wheel": 4, "box": 5}, {"cart": ["wheel", "wheel", "box"]}, "cart", 13),
    ({"jam": 3, "plum": 2}, {"jam": ["plum", "plum"]}, "jam", 3),
]

HIDDEN = [
    ({"peg": 2}, {}, "peg", 2),
    ({"a": 50, "b": 20, "c": 3}, {"a": ["b", "b"], "b": ["c", "c"]}, "a", 12),
    ({"a": 50, "b": 5, "c": 3}, {"a": ["b", "b"], "b": ["c", "c"]}, "a", 10),
    ({"a": 9, "b": 1}, {"a": ["b"]}, "b", 1),
    ({"a": 6, "b": 3}, {"a": ["b", "b"]}, "a", 6),
    ({"a": 99, "b": 30, "c": 4, "d": 5}, {"a": ["b", "c"], "b": ["d", "d"], "c": ["d"]}, "a", 14),
    ({"a": 7, "b": 0}, {"a": ["b", "b"]}, "a", 0),
    ({"a": 8, "b": 7, "c": 6, "d": 5, "e": 1}, {"a": ["b"], "b": ["c"], "c": ["d"], "d": ["e"]}, "a", 1),
]


def make_or_buy(prices: dict[str, int], recipes: dict[str, list[str]], item: str) -> int:
    @cache
    def cost(name: str) -> int:
        if name not in recipes:
            return prices[name]
        return min(prices[name], sum(cost(part) for part in recipes[name]))

    return cost(item)


def wrong(prices: dict[str, int], recipes: dict[str, list[str]], item: str) -> int:
    # Always buys the parts.
    @cache
    def cost(name: str) -> int:
        if name not in recipes:
            return prices[name]
        return min(prices[name], sum(prices[part] for part in recipes[name]))

    return cost(item)
