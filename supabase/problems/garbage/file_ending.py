"""File Ending

Return the part of the file `name` after its last `.`, which may be empty. The name has at least
one `.`.
"""

TOPICS = ["strings"]

IDEA = "Splitting at the dots gives the parts of the name, and index `-1` picks the last one. This takes O(n) time."

HINTS = [
    "A name may have several dots.",
    'Take the last item of `name.split(".")`.',
]

PUBLIC = [
    ("kitten.png", "png"),
    ("notes.txt", "txt"),
]

HIDDEN = [
    ("a.b", "b"),
    ("photos.tar.gz", "gz"),
    (".hidden", "hidden"),
    ("draft.", ""),
    ("song.MP3", "MP3"),
    ("v1.2.3.zip", "zip"),
    ("my plan.pdf", "pdf"),
    ("wait...py", "py"),
]


def file_ending(name: str) -> str:
    return name.split(".")[-1]


def wrong(name: str) -> str:
    # Takes the part after the first dot.
    return name.split(".")[1]
