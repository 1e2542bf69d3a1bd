"""Stopwatch Reading

A stopwatch shows seconds, minutes and seconds, or hours, minutes and seconds, as whole
numbers joined by `:`. Numbers may have leading zeros, and the first may be of any size.
Return the `reading` as a total number of seconds.
"""

TOPICS = ["strings", "numbers"]

IDEA = (
    "The parts of the reading work like digits in base 60. From left to right, multiply the total by 60 and add "
    "the next part. One short loop handles one, two or three parts alike."
)

HINTS = [
    "The last part is always the seconds.",
    "Split on the colon; for each part, multiply the total by 60 and add the part.",
]

PUBLIC = [
    ("2:05", 125),
    ("45", 45),
]

HIDDEN = [
    ("0", 0),
    ("00:00:00", 0),
    ("1:00:00", 3600),
    ("1:02:03", 3723),
    ("08:09", 489),
    ("90:00", 5400),
    ("007", 7),
    ("100:59:59", 363599),
    ("0:59", 59),
]


def stopwatch_reading(reading: str) -> int:
    total = 0
    for part in reading.split(":"):
        total = total * 60 + int(part)
    return total


def wrong(reading: str) -> int:
    # Ignores the hours.
    total = 0
    for part in reading.split(":")[-2:]:
        total = total * 60 + int(part)
    return total
