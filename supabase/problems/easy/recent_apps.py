"""Recent Apps

A tablet lists at most `size` recent apps (at least 1), newest first, and starts with none.
Opening an app puts it at the front, moving it there if it is already listed. If the list is
then too long, its last app drops off. Return the list after the apps in `opened` are opened in
order.
"""

TOPICS = ["simulation", "lists"]

IDEA = (
    "Follow the rules with a list: take the app out if it is there, put it in front, and cut the list to "
    "`size`. This is a least-recently-used cache, and here each opening costs O(size) time."
)

HINTS = [
    "An app is never listed twice.",
    "For each app, remove any old entry, insert it at index 0 and keep the first `size` items.",
]

PUBLIC = [
    (["maps", "mail", "draw"], 2, ["draw", "mail"]),
    (["maps", "mail", "mail"], 3, ["mail", "maps"]),
]

HIDDEN = [
    ([], 2, []),
    (["a"], 1, ["a"]),
    (["a", "b", "a"], 2, ["a", "b"]),
    (["a", "b", "a", "c"], 2, ["c", "a"]),
    (["a", "a", "a"], 3, ["a"]),
    (["a", "b", "c"], 1, ["c"]),
    (["a", "b", "c", "d", "a"], 3, ["a", "d", "c"]),
    (["a", "b", "c", "b", "a"], 9, ["a", "b", "c"]),
]


def recent_apps(opened: list[str], size: int) -> list[str]:
    recent: list[str] = []
    for app in opened:
        others = [other for other in recent if other != app]
        recent = ([app] + others)[:size]
    return recent


def wrong(opened: list[str], size: int) -> list[str]:
    # Does not move an app that is already listed.
    recent: list[str] = []
    for app in opened:
        if app not in recent:
            recent = ([app] + recent)[:size]
    return recent
