"""Snowball Pile

Snowballs with the given `sizes` are dropped onto one pile, in order. Whenever the top two
have the same size, they become one snowball of twice that size, which may merge again.
Return the sizes in the final pile, from bottom to top.
"""

TOPICS = ["stacks", "simulation"]

IDEA = (
    "Keep the pile as a stack. While its top matches the new snowball, pop the top and add it to the new one, "
    "then push the result. Every merge removes a snowball, so the total work is O(n)."
)

HINTS = [
    "One drop can set off several merges.",
    "While the top of the stack equals the new size, pop it and double the size; then push.",
]

PUBLIC = [
    ([3, 1, 1], [3, 2]),
    ([2, 5, 2], [2, 5, 2]),
]

HIDDEN = [
    ([], []),
    ([7], [7]),
    ([2, 2, 2], [4, 2]),
    ([4, 2, 1, 1], [8]),
    ([1, 1, 1, 1], [4]),
    ([1, 1, 2, 4], [8]),
    ([1, 2, 4], [1, 2, 4]),
    ([5, 6, 3, 3, 5], [5, 12, 5]),
    ([2, 1, 1, 2], [4, 2]),
]


def snowball_pile(sizes: list[int]) -> list[int]:
    pile: list[int] = []
    for size in sizes:
        while pile and pile[-1] == size:
            size += pile.pop()
        pile.append(size)
    return pile


def wrong(sizes: list[int]) -> list[int]:
    # Merges at most once for each drop.
    pile: list[int] = []
    for size in sizes:
        if pile and pile[-1] == size:
            size += pile.pop()
        pile.append(size)
    return pile
