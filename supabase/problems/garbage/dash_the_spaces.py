"""Dash the Spaces

The label printer cannot print spaces. Return `label` with each space replaced by one `-`.
"""

TOPICS = ["strings"]

IDEA = (
    "`replace` returns a new string with every space swapped for a dash. Each space is replaced separately, so "
    "two spaces become two dashes. The work grows in step with the label's length."
)

HINTS = [
    "No loop is needed.",
    "Use the string method replace.",
]

PUBLIC = [
    ("plum jam", "plum-jam"),
    ("box of bolts", "box-of-bolts"),
]

HIDDEN = [
    ("", ""),
    (" ", "-"),
    ("tea", "tea"),
    ("a  b", "a--b"),
    (" left", "-left"),
    ("right ", "right-"),
    ("Top-up Card", "Top-up-Card"),
    ("1 2 3 4", "1-2-3-4"),
]


def dash_the_spaces(label: str) -> str:
    return label.replace(" ", "-")


def wrong(label: str) -> str:
    # Collapses runs of spaces and loses those at the ends.
    return "-".join(label.split())
