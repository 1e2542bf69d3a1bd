"""Menu Price

`menu` maps dishes to prices. Return the price of `dish`, or `None` if that exact name is
not on the menu.
"""

TOPICS = ["dictionaries"]

IDEA = (
    "`get` looks a key up and returns `None` if it is missing, where square brackets would raise an error. A dict "
    "lookup takes about the same time however long the menu is."
)

HINTS = [
    "A missing key must not raise an error.",
    "The dict method get returns None for a missing key.",
]

PUBLIC = [
    ({"soup": 4, "pie": 6}, "pie", 6),
    ({"soup": 4}, "cake", None),
]

HIDDEN = [
    ({}, "tea", None),
    ({"water": 0}, "water", 0),
    ({"tea": 2}, "Tea", None),
    ({"tea": 2, "Tea": 3}, "Tea", 3),
    ({"pancake": 5}, "cake", None),
    ({"a": 1, "b": 2, "c": 3}, "a", 1),
    ({"fish pie": 12}, "fish pie", 12),
    ({"rice": 3}, "", None),
]


def menu_price(menu: dict[str, int], dish: str) -> int | None:
    return menu.get(dish)


def wrong(menu: dict[str, int], dish: str) -> int | None:
    # Treats a free dish as missing.
    return menu.get(dish) or None
