"""Drop Empty Jars

`jars` maps each spice to the grams left, which is 0 or more. Return the dict without the
spices that have 0 grams left.
"""

TOPICS = ["dictionaries"]

IDEA = (
    "`items()` gives each spice together with its grams. A dict comprehension copies only the pairs with `grams > "
    "0` into a new dict, in one pass."
)

HINTS = [
    "Build a new dict instead of deleting while you loop.",
    "Use a dict comprehension with a condition on the value.",
]

PUBLIC = [
    ({"mint": 5, "dill": 0}, {"mint": 5}),
    ({"salt": 90, "mace": 2}, {"salt": 90, "mace": 2}),
]

HIDDEN = [
    ({}, {}),
    ({"mint": 0}, {}),
    ({"mint": 1}, {"mint": 1}),
    ({"a": 0, "b": 0}, {}),
    ({"a": 0, "b": 3, "c": 0}, {"b": 3}),
    ({"a": 10, "b": 0, "c": 10}, {"a": 10, "c": 10}),
    ({"bay leaf": 1000}, {"bay leaf": 1000}),
    ({"a": 2, "b": 1, "c": 0}, {"a": 2, "b": 1}),
]


def drop_empty_jars(jars: dict[str, int]) -> dict[str, int]:
    return {spice: grams for spice, grams in jars.items() if grams > 0}


def wrong(jars: dict[str, int]) -> dict[str, int]:
    # Also drops jars with a single gram.
    return {spice: grams for spice, grams in jars.items() if grams > 1}
