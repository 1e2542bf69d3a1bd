"""Unsquash the Words

Some words were squashed together, with a capital letter at the start of every word except the
first. Return them in lowercase with one space between words. `squashed` holds only letters and
starts with a lowercase one.
"""

TOPICS = ["strings"]
FIRST_STEP = True
IDEA = (
    "A capital letter is the sign that a new word starts. Copy the text letter by letter, and swap each capital "
    "for a space followed by its lowercase form. The text is read once."
)

HINTS = [
    "`letter.isupper()` tells you whether a letter is a capital.",
    "For a capital, add a space and `letter.lower()`. Copy any other letter as it is.",
]

PUBLIC = [
    ("bigRedBus", "big red bus"),
    ("hello", "hello"),
]

HIDDEN = [
    ("a", "a"),
    ("iceCream", "ice cream"),
    ("haveANiceDay", "have a nice day"),
    ("planB", "plan b"),
    ("xYZ", "x y z"),
    ("goGoGo", "go go go"),
    ("iLikeGreenApples", "i like green apples"),
    ("sunflower", "sunflower"),
]


def unsquash_the_words(squashed: str) -> str:
    words = ""
    for letter in squashed:
        if letter.isupper():
            words += " " + letter.lower()
        else:
            words += letter
    return words


def wrong(squashed: str) -> str:
    # Misses a new word that follows a one-letter word.
    words = squashed[0]
    for i in range(1, len(squashed)):
        if squashed[i].isupper() and squashed[i - 1].islower():
            words += " "
        words += squashed[i].lower()
    return words
