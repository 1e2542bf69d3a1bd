"""Hide the Spoilers

In a film `review`, one `*` starts a spoiler and the next `*` ends it. Return the review without
the spoilers and their stars, keeping every other character, even spaces. There may be any
number of spoilers, and each one is ended. The result may be empty.
"""

TOPICS = ["strings"]
FIRST_STEP = True
IDEA = (
    "Keep a `True` or `False` variable that says whether you are inside a spoiler, and flip it at every star. "
    "Copy a character only while you are outside. The review is read once."
)

HINTS = [
    "Use a variable to remember whether you are inside a spoiler.",
    "At each star, do `hiding = not hiding`. Copy other characters only when you are not hiding.",
]

PUBLIC = [
    ("Fun!*The cat wins.*", "Fun!"),
    ("a*bc*d", "ad"),
]

HIDDEN = [
    ("", ""),
    ("No secrets", "No secrets"),
    ("*all of it*", ""),
    ("a*b*c*d*e", "ace"),
    ("x**y", "xy"),
    ("*a**b*c", "c"),
    ("The *dog* did it", "The  did it"),
    ("*end*Wow*twist*!", "Wow!"),
]


def hide_the_spoilers(review: str) -> str:
    safe = ""
    hiding = False
    for character in review:
        if character == "*":
            hiding = not hiding
        elif not hiding:
            safe += character
    return safe


def wrong(review: str) -> str:
    # Removes everything from the first star to the last.
    if "*" not in review:
        return review
    return review[: review.find("*")] + review[review.rfind("*") + 1 :]
