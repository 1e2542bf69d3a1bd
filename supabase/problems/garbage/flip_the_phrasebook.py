"""Flip the Phrasebook

`book` maps words to their translations, and no two translations are the same. Return the
dict that maps each translation back to its word.
"""

TOPICS = ["dictionaries"]

IDEA = (
    "A dict comprehension goes once through `book.items()`, using each translation as the key and its word as the "
    "value. The translations are all different, so nothing is overwritten."
)

HINTS = [
    "Keys become values and values become keys.",
    "Write a dict comprehension over book.items().",
]

PUBLIC = [
    ({"cat": "gato"}, {"gato": "cat"}),
    ({"one": "un", "two": "deux"}, {"un": "one", "deux": "two"}),
]

HIDDEN = [
    ({}, {}),
    ({"taxi": "taxi"}, {"taxi": "taxi"}),
    ({"a": "z", "b": "y"}, {"z": "a", "y": "b"}),
    ({"a": "b", "b": "a"}, {"b": "a", "a": "b"}),
    ({"dog": "Hund"}, {"Hund": "dog"}),
    ({"um": ""}, {"": "um"}),
    ({"a": "b", "b": "c", "c": "a"}, {"b": "a", "c": "b", "a": "c"}),
    ({"thanks": "merci bien"}, {"merci bien": "thanks"}),
]


def flip_the_phrasebook(book: dict[str, str]) -> dict[str, str]:
    return {translation: word for word, translation in book.items()}


def wrong(book: dict[str, str]) -> dict[str, str]:
    # Leaves out words that translate to themselves.
    return {translation: word for word, translation in book.items() if word != translation}
