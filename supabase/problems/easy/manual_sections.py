"""Manual Sections

Each of a manual's `sections` is one or more whole numbers joined by `.`, without leading zeros.
Return them in reading order: by first number, then by second, and so on. A section comes before
its subsections, so `2` is before `2.1`. No section repeats, and there may be none.
"""

TOPICS = ["sorting", "strings"]

IDEA = (
    "Turn each section into a list of integers and sort by that. Lists compare item by item, and one that "
    "runs out first is the smaller, which is exactly reading order. The sort makes O(n log n) "
    "comparisons."
)

HINTS = [
    "As text, `10` sorts before `9`.",
    "Sort with a key that splits at the dots and converts each part to an `int`.",
]

PUBLIC = [
    (["2.1", "1.3", "2"], ["1.3", "2", "2.1"]),
    (["1.2.1", "1.1.4", "1.2"], ["1.1.4", "1.2", "1.2.1"]),
]

HIDDEN = [
    ([], []),
    (["4"], ["4"]),
    (["10", "9"], ["9", "10"]),
    (["1.10", "1.2", "1.1"], ["1.1", "1.2", "1.10"]),
    (["3.0", "3", "3.0.0"], ["3", "3.0", "3.0.0"]),
    (["2", "1.99"], ["1.99", "2"]),
    (["1.1.11", "1.1.2", "11"], ["1.1.2", "1.1.11", "11"]),
    (["12.1", "1.21", "0.5"], ["0.5", "1.21", "12.1"]),
]


def manual_sections(sections: list[str]) -> list[str]:
    def numbers(section: str) -> list[int]:
        return [int(part) for part in section.split(".")]

    return sorted(sections, key=numbers)


def wrong(sections: list[str]) -> list[str]:
    # Compares the sections as text.
    return sorted(sections)
