"""Layers of Tape

Strips of tape are stuck along a ruler in order, each covering whatever is beneath it. Strip
`i` has the colour `colours[i]` and covers `spans[i]`, a `[start, end]` pair with `0 <=
start < end <= 10**9`. Return what shows as `[start, end, colour]` pieces from left to
right. Join touching pieces of the same colour, and leave out bare stretches.
"""

from itertools import pairwise

TOPICS = ["sorting", "lists"]

IDEA = (
    "The colour can change only where a strip starts or ends, so sort those points and take each stretch between "
    "neighbours. The last strip covering it is the one that shows, and it extends the previous piece if that "
    "touches it and has the same colour. Checking every strip for every stretch costs O(n^2)."
)

HINTS = [
    "The colour can change only where some strip starts or ends.",
    "Between each two neighbouring endpoints find the last strip that covers them, then extend or add a piece.",
]

PUBLIC = [
    ([[0, 10], [3, 5]], ["red", "blue"], [[0, 3, "red"], [3, 5, "blue"], [5, 10, "red"]]),
    ([[0, 4], [2, 6]], ["red", "red"], [[0, 6, "red"]]),
]

HIDDEN = [
    ([], [], []),
    ([[1, 2]], ["a"], [[1, 2, "a"]]),
    ([[3, 5], [0, 10]], ["a", "b"], [[0, 10, "b"]]),
    ([[5, 7], [0, 2]], ["a", "a"], [[0, 2, "a"], [5, 7, "a"]]),
    ([[2, 4], [0, 2]], ["a", "a"], [[0, 4, "a"]]),
    ([[0, 9], [3, 6], [3, 6]], ["a", "b", "a"], [[0, 9, "a"]]),
    ([[0, 5], [4, 9], [2, 6]], ["a", "b", "c"], [[0, 2, "a"], [2, 6, "c"], [6, 9, "b"]]),
    ([[0, 1000000000], [1, 999999999]], ["a", "b"], [[0, 1, "a"], [1, 999999999, "b"], [999999999, 1000000000, "a"]]),
    ([[0, 3], [3, 6], [8, 9], [2, 4]], ["a", "b", "b", "b"], [[0, 2, "a"], [2, 6, "b"], [8, 9, "b"]]),
]


def layers_of_tape(spans: list[list[int]], colours: list[str]) -> list[list[int | str]]:
    pieces: list[list[int | str]] = []
    for left, right in pairwise(sorted({point for span in spans for point in span})):
        layers = [colour for (start, end), colour in zip(spans, colours, strict=True) if start <= left < end]
        if not layers:
            continue
        if pieces and pieces[-1][1] == left and pieces[-1][2] == layers[-1]:
            pieces[-1][1] = right
        else:
            pieces.append([left, right, layers[-1]])
    return pieces


def wrong(spans: list[list[int]], colours: list[str]) -> list[list[int | str]]:
    # Joins pieces of one colour across a bare stretch.
    pieces: list[list[int | str]] = []
    for left, right in pairwise(sorted({point for span in spans for point in span})):
        layers = [colour for (start, end), colour in zip(spans, colours, strict=True) if start <= left < end]
        if not layers:
            continue
        if pieces and pieces[-1][2] == layers[-1]:
            pieces[-1][1] = right
        else:
            pieces.append([left, right, layers[-1]])
    return pieces
