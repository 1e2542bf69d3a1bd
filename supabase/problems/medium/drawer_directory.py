"""Drawer Directory

A `cabinet` is a dict that maps each label to a number of buttons, or to another such dict.
Labels are non-empty lowercase words. Return one flat dict that maps the path of every number,
its labels joined by `/`, to that number. An empty dict inside the cabinet counts as the number
0. An empty cabinet gives an empty dict.
"""

TOPICS = ["dictionaries", "recursion"]

IDEA = (
    "Flatten each inner dict first, then put its label in front of every path that comes back. Numbers and "
    "empty dicts end the recursion. Each entry is copied once for every level above it."
)

HINTS = [
    "An inner dict is a smaller cabinet.",
    "Flatten each non-empty inner dict, and put its label and a `/` before each of its paths.",
]

PUBLIC = [
    ({"top": {"red": 3, "blue": 5}, "low": 2}, {"top/red": 3, "top/blue": 5, "low": 2}),
    ({"a": {"b": {"c": 1}}}, {"a/b/c": 1}),
]

HIDDEN = [
    ({}, {}),
    ({"tin": 4}, {"tin": 4}),
    ({"tin": {}}, {"tin": 0}),
    ({"a": {"b": {}}, "c": 0}, {"a/b": 0, "c": 0}),
    ({"a": {"a": {"a": 7}}, "b": {"a": 8}}, {"a/a/a": 7, "b/a": 8}),
    ({"x": {"y": 1, "z": {"p": 2, "q": {}}, "w": 3}}, {"x/y": 1, "x/z/p": 2, "x/z/q": 0, "x/w": 3}),
    (
        {"left": {"big": 0}, "right": {"big": 12, "small": {"gold": 40}}},
        {"left/big": 0, "right/big": 12, "right/small/gold": 40},
    ),
    ({"a": {}, "b": {}, "c": {"d": {"e": {"f": 9}}}}, {"a": 0, "b": 0, "c/d/e/f": 9}),
]


def drawer_directory(cabinet: dict[str, object]) -> dict[str, int]:
    paths = {}
    for label, inside in cabinet.items():
        if isinstance(inside, int):
            paths[label] = inside
        elif isinstance(inside, dict) and inside:
            for path, buttons in drawer_directory(inside).items():
                paths[f"{label}/{path}"] = buttons
        else:
            paths[label] = 0
    return paths


def wrong(cabinet: dict[str, object]) -> dict[str, int]:
    # Loses empty drawers.
    paths = {}
    for label, inside in cabinet.items():
        if isinstance(inside, int):
            paths[label] = inside
        elif isinstance(inside, dict):
            for path, buttons in wrong(inside).items():
                paths[f"{label}/{path}"] = buttons
    return paths
