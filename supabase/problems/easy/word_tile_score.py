"""Word Tile Score

In a tile game, the dictionary `points` gives the score of some special letters. Any letter that
is not in it scores 1. Return the total score of all the letters in `word`, counting a letter
each time it appears. All letters are lowercase, and an empty word scores 0.
"""

TOPICS = ["dictionaries", "strings"]
FIRST_STEP = True
IDEA = (
    "Go through the word and look each letter up. Ask `letter in points` first, because looking up a missing key "
    "is an error. A dictionary finds a key straight away, so it takes one step for each letter."
)

HINTS = [
    "`letter in points` tells you whether a letter is special.",
    "Add `points[letter]` for a special letter, and 1 for any other.",
]

PUBLIC = [
    ("quiz", {"q": 10, "z": 8}, 20),
    ("cat", {"x": 8}, 3),
]

HIDDEN = [
    ("", {"a": 2}, 0),
    ("dog", {}, 3),
    ("buzz", {"z": 10, "b": 3}, 24),
    ("x", {"x": 8}, 8),
    ("aaa", {"a": 2}, 6),
    ("moon", {"m": 3}, 6),
    ("ox", {"o": 0, "x": 5}, 5),
    ("jam", {"j": 8, "a": 2, "m": 3, "k": 5}, 13),
]


def word_tile_score(word: str, points: dict[str, int]) -> int:
    score = 0
    for letter in word:
        if letter in points:
            score += points[letter]
        else:
            score += 1
    return score


def wrong(word: str, points: dict[str, int]) -> int:
    # Scores a repeated letter only once.
    score = 0
    for letter in set(word):
        if letter in points:
            score += points[letter]
        else:
            score += 1
    return score
