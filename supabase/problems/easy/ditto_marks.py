"""Ditto Marks

On a list of lunch `orders`, the word `"same"` means the same dish as the person just before.
Return the list with every `"same"` replaced by the dish it stands for. The first order is never
`"same"`. The list may be empty.
"""

TOPICS = ["lists"]
FIRST_STEP = True
IDEA = (
    "Remember the last real dish that you saw, and change it only when a new dish is named. Appending that dish "
    "for every order fills in any number of repeats in a row. The list is read once."
)

HINTS = [
    'Several people in a row may say `"same"`.',
    "Keep the last real dish in a variable, and append that variable for every order.",
]

PUBLIC = [
    (["soup", "same", "pie"], ["soup", "soup", "pie"]),
    (["rice", "salad"], ["rice", "salad"]),
]

HIDDEN = [
    ([], []),
    (["pie"], ["pie"]),
    (["pie", "same"], ["pie", "pie"]),
    (["egg", "same", "same"], ["egg", "egg", "egg"]),
    (["egg", "pie", "same"], ["egg", "pie", "pie"]),
    (["rice", "same", "soup", "same"], ["rice", "rice", "soup", "soup"]),
    (["pie", "pie", "egg"], ["pie", "pie", "egg"]),
    (["soup", "egg", "same", "same", "pie"], ["soup", "egg", "egg", "egg", "pie"]),
]


def ditto_marks(orders: list[str]) -> list[str]:
    dishes = []
    dish = ""
    for order in orders:
        if order != "same":
            dish = order
        dishes.append(dish)
    return dishes


def wrong(orders: list[str]) -> list[str]:
    # Copies from the old list, where the order before may be a ditto too.
    dishes = []
    for i in range(len(orders)):
        if orders[i] == "same":
            dishes.append(orders[i - 1])
        else:
            dishes.append(orders[i])
    return dishes
