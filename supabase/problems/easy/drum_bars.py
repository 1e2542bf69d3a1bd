"""Drum Bars

A drummer fills a bar of exactly `beats` beats (0 to 9) with short notes `S`, which last 1 beat,
and long notes `L`, which last 2. Return every possible bar as a string of notes, in
alphabetical order. The only bar of 0 beats is the empty string.
"""

TOPICS = ["recursion", "strings"]

IDEA = (
    "A bar is either `L` followed by a bar two beats shorter, or `S` followed by a bar one beat shorter. "
    "Listing the `L` bars first keeps them in alphabetical order. The number of bars grows like the "
    "Fibonacci numbers, so the work is exponential."
)

HINTS = [
    "Choose the first note, and a shorter bar is left to fill.",
    "Recurse on `beats - 2` and `beats - 1`. A negative number of beats has no bars.",
]

PUBLIC = [
    (2, ["L", "SS"]),
    (3, ["LS", "SL", "SSS"]),
]

HIDDEN = [
    (0, [""]),
    (1, ["S"]),
    (4, ["LL", "LSS", "SLS", "SSL", "SSSS"]),
    (5, ["LLS", "LSL", "LSSS", "SLL", "SLSS", "SSLS", "SSSL", "SSSSS"]),
    (6, ["LLL", "LLSS", "LSLS", "LSSL", "LSSSS", "SLLS", "SLSL", "SLSSS", "SSLL", "SSLSS", "SSSLS", "SSSSL", "SSSSSS"]),
    (
        7,
        [
            "LLLS",
            "LLSL",
            "LLSSS",
            "LSLL",
            "LSLSS",
            "LSSLS",
            "LSSSL",
            "LSSSSS",
            "SLLL",
            "SLLSS",
            "SLSLS",
            "SLSSL",
            "SLSSSS",
            "SSLLS",
            "SSLSL",
            "SSLSSS",
            "SSSLL",
            "SSSLSS",
            "SSSSLS",
            "SSSSSL",
            "SSSSSSS",
        ],
    ),
    (
        8,
        [
            "LLLL",
            "LLLSS",
            "LLSLS",
            "LLSSL",
            "LLSSSS",
            "LSLLS",
            "LSLSL",
            "LSLSSS",
            "LSSLL",
            "LSSLSS",
            "LSSSLS",
            "LSSSSL",
            "LSSSSSS",
            "SLLLS",
            "SLLSL",
            "SLLSSS",
            "SLSLL",
            "SLSLSS",
            "SLSSLS",
            "SLSSSL",
            "SLSSSSS",
            "SSLLL",
            "SSLLSS",
            "SSLSLS",
            "SSLSSL",
            "SSLSSSS",
            "SSSLLS",
            "SSSLSL",
            "SSSLSSS",
            "SSSSLL",
            "SSSSLSS",
            "SSSSSLS",
            "SSSSSSL",
            "SSSSSSSS",
        ],
    ),
    (
        9,
        [
            "LLLLS",
            "LLLSL",
            "LLLSSS",
            "LLSLL",
            "LLSLSS",
            "LLSSLS",
            "LLSSSL",
            "LLSSSSS",
            "LSLLL",
            "LSLLSS",
            "LSLSLS",
            "LSLSSL",
            "LSLSSSS",
            "LSSLLS",
            "LSSLSL",
            "LSSLSSS",
            "LSSSLL",
            "LSSSLSS",
            "LSSSSLS",
            "LSSSSSL",
            "LSSSSSSS",
            "SLLLL",
            "SLLLSS",
            "SLLSLS",
            "SLLSSL",
            "SLLSSSS",
            "SLSLLS",
            "SLSLSL",
            "SLSLSSS",
            "SLSSLL",
            "SLSSLSS",
            "SLSSSLS",
            "SLSSSSL",
            "SLSSSSSS",
            "SSLLLS",
            "SSLLSL",
            "SSLLSSS",
            "SSLSLL",
            "SSLSLSS",
            "SSLSSLS",
            "SSLSSSL",
            "SSLSSSSS",
            "SSSLLL",
            "SSSLLSS",
            "SSSLSLS",
            "SSSLSSL",
            "SSSLSSSS",
            "SSSSLLS",
            "SSSSLSL",
            "SSSSLSSS",
            "SSSSSLL",
            "SSSSSLSS",
            "SSSSSSLS",
            "SSSSSSSL",
            "SSSSSSSSS",
        ],
    ),
]


def drum_bars(beats: int) -> list[str]:
    if beats < 0:
        return []
    if beats == 0:
        return [""]
    long_first = ["L" + rest for rest in drum_bars(beats - 2)]
    short_first = ["S" + rest for rest in drum_bars(beats - 1)]
    return long_first + short_first


def wrong(beats: int) -> list[str]:
    # Allows at most one long note.
    with_long = ["S" * before + "L" + "S" * (beats - 2 - before) for before in range(beats - 1)]
    return with_long + ["S" * beats]
