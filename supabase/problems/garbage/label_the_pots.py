"""Label the Pots

The plant `plants[i]` grows in pot number `pots[i]`. Return a dict that maps each plant to its
pot number. The lists have the same length, possibly 0, and no plant is listed twice.
"""

TOPICS = ["dictionaries", "lists"]

IDEA = (
    "`zip` pairs each plant with the pot at the same position, and `dict` turns the pairs into entries. "
    "It takes O(n) time."
)

HINTS = [
    "Walk both lists side by side.",
    "`dict` accepts the pairs that `zip` makes.",
]

PUBLIC = [
    (["mint", "kale"], [1, 2], {"mint": 1, "kale": 2}),
    (["fern", "pea"], [7, 4], {"fern": 7, "pea": 4}),
]

HIDDEN = [
    ([], [], {}),
    (["oak"], [1], {"oak": 1}),
    (["moss"], [0], {"moss": 0}),
    (["pea", "bean"], [3, 3], {"pea": 3, "bean": 3}),
    (["a", "b", "c"], [3, 2, 1], {"a": 3, "b": 2, "c": 1}),
    (["leek", "corn"], [10, 20], {"leek": 10, "corn": 20}),
    (["dill"], [99], {"dill": 99}),
    (["z", "y", "x"], [5, 8, 6], {"z": 5, "y": 8, "x": 6}),
]


def label_the_pots(plants: list[str], pots: list[int]) -> dict[str, int]:
    return dict(zip(plants, pots, strict=True))


def wrong(plants: list[str], pots: list[int]) -> dict[str, int]:
    # Numbers the pots itself.
    return {plant: number for number, plant in enumerate(plants, 1)}
