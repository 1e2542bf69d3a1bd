"""Medal Table

`medals` maps each team's lowercase name to its `[gold, silver, bronze]` counts. Return the
names in table order: most gold first, with ties settled by most silver, then by most bronze,
then alphabetically. With no teams, return an empty list.
"""

TOPICS = ["sorting", "dictionaries"]

IDEA = (
    "Sort the names by a tuple, whose later parts matter only when the earlier ones tie. Negating the "
    "counts puts the larger ones first while names still run from a to z. It takes O(n log n) time."
)

HINTS = [
    "A sort key can be a tuple of several things.",
    "Sort by `(-gold, -silver, -bronze, name)`.",
]

PUBLIC = [
    ({"owls": [1, 5, 5], "bees": [2, 0, 0]}, ["bees", "owls"]),
    ({"ants": [1, 0, 3], "cats": [1, 2, 0], "elks": [0, 0, 1]}, ["cats", "ants", "elks"]),
]

HIDDEN = [
    ({}, []),
    ({"yaks": [0, 0, 0]}, ["yaks"]),
    ({"owls": [1, 1, 1], "bees": [1, 1, 1]}, ["bees", "owls"]),
    ({"a": [2, 2, 1], "b": [2, 2, 3]}, ["b", "a"]),
    ({"a": [0, 200, 0], "b": [1, 0, 0]}, ["b", "a"]),
    ({"c": [0, 0, 0], "a": [0, 0, 0], "b": [0, 0, 1]}, ["b", "a", "c"]),
    ({"x": [9, 0, 0], "y": [10, 0, 0]}, ["y", "x"]),
    ({"a": [3, 1, 9], "b": [3, 2, 0], "c": [4, 0, 0], "d": [3, 1, 9]}, ["c", "b", "a", "d"]),
]


def medal_table(medals: dict[str, list[int]]) -> list[str]:
    def rank(team: str) -> tuple[int, int, int, str]:
        gold, silver, bronze = medals[team]
        return -gold, -silver, -bronze, team

    return sorted(medals, key=rank)


def wrong(medals: dict[str, list[int]]) -> list[str]:
    # Reverses the alphabetical order too.
    return sorted(medals, key=lambda team: (medals[team], team), reverse=True)
