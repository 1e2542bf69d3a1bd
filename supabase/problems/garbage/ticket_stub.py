"""Ticket Stub

A raffle stub shows only the end of a ticket's code. Return the last three characters of
`code`, or all of it if it is shorter.
"""

TOPICS = ["strings"]

IDEA = (
    "A negative index counts from the end, so `code[-3:]` is the last three characters. A slice that reaches too "
    "far just stops at the edge, so a shorter code comes back whole. At most three characters are copied."
)

HINTS = [
    "A slice can count from the end.",
    "Slice from index -3 onwards.",
]

PUBLIC = [
    ("AB1234", "234"),
    ("raffle", "fle"),
]

HIDDEN = [
    ("", ""),
    ("7", "7"),
    ("42", "42"),
    ("abc", "abc"),
    ("1000", "000"),
    ("row 9", "w 9"),
    ("GOLD-X-Y", "X-Y"),
    ("9876543210", "210"),
]


def ticket_stub(code: str) -> str:
    return code[-3:]


def wrong(code: str) -> str:
    # The start index goes negative for a short code.
    return code[len(code) - 3 :]
