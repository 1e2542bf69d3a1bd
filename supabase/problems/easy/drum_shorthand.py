"""Drum Shorthand

A drummer writes `notes` in pairs: a letter for a drum, then one digit (0 to 9) for how many
times to hit it. Return the beat written out in full, so `"b2s3"` becomes `"bbsss"`. With no
hits, return an empty string.
"""

TOPICS = ["strings"]
FIRST_STEP = True
IDEA = (
    "Step through the positions two at a time, so that `i` is always at a letter and `i + 1` at its digit. "
    "Multiplying a string by a number repeats it. The loop runs once for each pair."
)

HINTS = [
    '`"b" * 3` is `"bbb"`, and `int("3")` is 3.',
    "`range(0, len(notes), 2)` gives the position of each letter. Its digit comes next.",
]

PUBLIC = [
    ("b2s3", "bbsss"),
    ("t1", "t"),
]

HIDDEN = [
    ("", ""),
    ("b0", ""),
    ("s9", "sssssssss"),
    ("b1s1b1", "bsb"),
    ("b2s1b3", "bbsbbb"),
    ("t2h0s1", "tts"),
    ("b1b2", "bbb"),
    ("h4t2", "hhhhtt"),
]


def drum_shorthand(notes: str) -> str:
    beat = ""
    for i in range(0, len(notes), 2):
        drum = notes[i]
        hits = int(notes[i + 1])
        beat += drum * hits
    return beat


def wrong(notes: str) -> str:
    # Finds each digit from the first place where that drum appears.
    beat = ""
    for i in range(0, len(notes), 2):
        drum = notes[i]
        hits = int(notes[notes.index(drum) + 1])
        beat += drum * hits
    return beat
