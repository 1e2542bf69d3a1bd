"""Counting Stars

Return the number of `stars` (0 or more) as a string, with commas between groups of three
digits, counted from the right.
"""

TOPICS = ["numbers", "strings"]

IDEA = "The `,` format option puts a comma between groups of three digits. The work grows with the number of digits."

HINTS = [
    "An f-string can do the grouping.",
    "Put `:,` after the number inside the braces.",
]

PUBLIC = [
    (12345, "12,345"),
    (999, "999"),
]

HIDDEN = [
    (0, "0"),
    (7, "7"),
    (1000, "1,000"),
    (100000, "100,000"),
    (1234567, "1,234,567"),
    (20005, "20,005"),
    (1000000000, "1,000,000,000"),
    (80, "80"),
]


def counting_stars(stars: int) -> str:
    return f"{stars:,}"


def wrong(stars: int) -> str:
    # Adds only the last comma.
    return f"{stars // 1000},{stars % 1000:03}" if stars >= 1000 else str(stars)
