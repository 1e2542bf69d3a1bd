"""Signpost Arrows

Return the names of the `stops` as one string, in order, with `->` between neighbours and no
spaces added. With no stops, return an empty string.
"""

TOPICS = ["strings", "lists"]

IDEA = (
    "`join` puts its string between the items, and never before the first or after the last. Its time is "
    "linear in the length of the result."
)

HINTS = [
    "No arrow goes after the last stop.",
    'Call `join` on the string `"->"`.',
]

PUBLIC = [
    (["farm", "mill", "lake"], "farm->mill->lake"),
    (["zoo"], "zoo"),
]

HIDDEN = [
    ([], ""),
    (["a", "b"], "a->b"),
    (["old mill", "pond"], "old mill->pond"),
    (["Park", "Park"], "Park->Park"),
    (["town hall"], "town hall"),
    (["d", "c", "b", "a"], "d->c->b->a"),
    (["1", "2", "3"], "1->2->3"),
    (["home", "shop", "home"], "home->shop->home"),
]


def signpost_arrows(stops: list[str]) -> str:
    return "->".join(stops)


def wrong(stops: list[str]) -> str:
    # Also turns the spaces inside a name into arrows.
    return " ".join(stops).replace(" ", "->")
