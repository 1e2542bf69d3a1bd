"""Shortest Word First

Return the `words` sorted from shortest to longest. Words of the same length stay in their
original order. The list may be empty.
"""

TOPICS = ["sorting", "strings"]

IDEA = (
    "`key=len` makes `sorted` compare lengths. Python's sort is stable, so ties keep their order, and it "
    "takes O(n log n) time."
)

HINTS = [
    "`sorted` can be told what to compare.",
    "Pass `key=len`; ties keep their order by themselves.",
]

PUBLIC = [
    (["otter", "ox", "bee"], ["ox", "bee", "otter"]),
    (["frog", "ant", "cat"], ["ant", "cat", "frog"]),
]

HIDDEN = [
    ([], []),
    (["yak"], ["yak"]),
    (["yak", "ant"], ["yak", "ant"]),
    (["aaa", "bb", "c"], ["c", "bb", "aaa"]),
    (["to", "be", "a"], ["a", "to", "be"]),
    (["hi", "hello", "hi"], ["hi", "hi", "hello"]),
    (["a", "an", "and"], ["a", "an", "and"]),
    (["pear", "fig", "kiwi", "nut"], ["fig", "nut", "pear", "kiwi"]),
]


def shortest_word_first(words: list[str]) -> list[str]:
    return sorted(words, key=len)


def wrong(words: list[str]) -> list[str]:
    # Breaks ties alphabetically.
    return sorted(words, key=lambda word: (len(word), word))
