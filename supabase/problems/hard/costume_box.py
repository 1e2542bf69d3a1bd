"""Costume Box

There is one of each costume in the box, and each is known by a lowercase letter. `wishes[i]`
lists the costumes that child `i` would be happy to wear, and may be empty. Each child gets at
most one costume, and nobody shares. Return the most children who can be happy. There are 0 to
26 children.
"""

TOPICS = ["graphs", "recursion"]

IDEA = (
    "Dress the children one at a time. A child may take a costume that is free, or one whose wearer can be "
    "moved to another in the same way. Trying each costume only once per new child makes this bipartite "
    "matching cost O(children * total wishes)."
)

HINTS = [
    "A child who is already dressed may be able to swap, to make room.",
    (
        "For each child, search recursively: take a free costume, or one whose wearer can find another. Try each "
        "costume once per search."
    ),
]

PUBLIC = [
    (["a", "ab", "b"], 2),
    (["pk", "kw", "w"], 3),
]

HIDDEN = [
    ([], 0),
    (["", ""], 0),
    (["ab", "a"], 2),
    (["ab", "bc", "cd", "a"], 4),
    (["abc", "a", "a", "a"], 2),
    (["ab", "ab", "ab", "cde"], 3),
    (["ac", "ab", "bd", "ab", "de", "e"], 5),
    (["xyz", "xy", "x", "", "zw"], 4),
    (
        [
            "abcdefghijklm",
            "bcdefghijklma",
            "cdefghijklmab",
            "defghijklmabc",
            "efghijklmabcd",
            "fghijklmabcde",
            "ghijklmabcdef",
            "hijklmabcdefg",
            "ijklmabcdefgh",
            "jklmabcdefghi",
            "klmabcdefghij",
            "lmabcdefghijk",
            "mabcdefghijkl",
            "am",
            "b",
            "z",
        ],
        14,
    ),
    (
        [
            "ab",
            "bc",
            "cd",
            "de",
            "ef",
            "fg",
            "gh",
            "hi",
            "ij",
            "jk",
            "kl",
            "lm",
            "mn",
            "no",
            "op",
            "pq",
            "qr",
            "rs",
            "st",
            "tu",
            "uv",
            "vw",
            "wx",
            "xy",
            "yz",
            "a",
        ],
        26,
    ),
]


def costume_box(wishes: list[str]) -> int:
    wearer: dict[str, int] = {}

    def dress(child: int, tried: set[str]) -> bool:
        for costume in wishes[child]:
            if costume not in tried:
                tried.add(costume)
                if costume not in wearer or dress(wearer[costume], tried):
                    wearer[costume] = child
                    return True
        return False

    return sum(dress(child, set()) for child in range(len(wishes)))


def wrong(wishes: list[str]) -> int:
    # Never asks a dressed child to swap.
    wearer: dict[str, int] = {}

    def dress(child: int, tried: set[str]) -> bool:
        for costume in wishes[child]:
            if costume not in tried:
                tried.add(costume)
                if costume not in wearer:
                    wearer[costume] = child
                    return True
        return False

    return sum(dress(child, set()) for child in range(len(wishes)))
