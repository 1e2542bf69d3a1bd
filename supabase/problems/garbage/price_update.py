"""Price Update

Return one dict with every item from the price lists `old` and `new`. Where an item is in
both, use its price from `new`.
"""

TOPICS = ["dictionaries"]

IDEA = (
    "The `|` operator merges two dicts into a new one. Where both have a key, the value on the right wins, so "
    "`new` goes on the right. Each entry is handled once."
)

HINTS = [
    "Two dicts can be merged in one expression.",
    "In a | b, the values of b win.",
]

PUBLIC = [
    ({"pen": 2}, {"ink": 5}, {"pen": 2, "ink": 5}),
    ({"pen": 2, "pad": 3}, {"pen": 4}, {"pen": 4, "pad": 3}),
]

HIDDEN = [
    ({}, {}, {}),
    ({"a": 1}, {}, {"a": 1}),
    ({}, {"b": 2}, {"b": 2}),
    ({"a": 9}, {"a": 1}, {"a": 1}),
    ({"a": 3}, {"a": 0}, {"a": 0}),
    ({"a": 2}, {"a": 2}, {"a": 2}),
    ({"a": 1, "b": 5}, {"b": 4, "c": 7}, {"a": 1, "b": 4, "c": 7}),
    ({"a": 1}, {"A": 2}, {"a": 1, "A": 2}),
]


def price_update(old: dict[str, int], new: dict[str, int]) -> dict[str, int]:
    return old | new


def wrong(old: dict[str, int], new: dict[str, int]) -> dict[str, int]:
    # Keeps the higher of the two prices.
    return {item: max(old.get(item, 0), new.get(item, 0)) for item in old | new}
