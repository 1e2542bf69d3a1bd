"""Swap the Paintings

Paintings with distinct `heights` hang in a row. One swap exchanges any two paintings, however
far apart. Return the fewest swaps that put the row in order of height, either rising or
falling, whichever is quicker. There are 0 to 50 paintings.
"""

TOPICS = ["sorting", "lists"]

IDEA = (
    "For a given goal, keep swapping the painting at each place to where it belongs. Each swap splits a cycle"
    " of misplaced paintings in two, which is the most that any swap can do. Trying both goals costs O(n log "
    "n), for the sorting."
)

HINTS = [
    "Solve it for the rising order and for the falling order.",
    "While a place holds the wrong painting, swap that painting straight to its final place, and count the swaps.",
]

PUBLIC = [
    ([10, 40, 30, 20, 50], 1),
    ([9, 7, 4], 0),
]

HIDDEN = [
    ([], 0),
    ([5], 0),
    ([2, 3, 1], 1),
    ([2, 3, 4, 5, 1], 2),
    ([20, 10, 40, 30, 60, 50], 2),
    ([3, 6, 2, 7, 1, 5, 4], 4),
    ([2, 4, 1, 3], 3),
    ([8, 1, 6, 3, 5, 7, 4, 2, 12, 10, 11, 9], 6),
    ([60, 50, 10, 30, 20, 40], 1),
    ([1, 2, 3, 5, 6, 7, 8, 4, 9, 10, 11, 12], 4),
]


def swap_the_paintings(heights: list[int]) -> int:
    def swaps(goal: list[int]) -> int:
        home = {height: place for place, height in enumerate(goal)}
        row = list(heights)
        count = 0
        for place in range(len(row)):
            while row[place] != goal[place]:
                other = home[row[place]]
                row[place], row[other] = row[other], row[place]
                count += 1
        return count

    return min(swaps(sorted(heights)), swaps(sorted(heights, reverse=True)))


def wrong(heights: list[int]) -> int:
    # Swaps only once at each place, even if it is still wrong.
    def swaps(goal: list[int]) -> int:
        home = {height: place for place, height in enumerate(goal)}
        row = list(heights)
        count = 0
        for place in range(len(row)):
            if row[place] != goal[place]:
                other = home[row[place]]
                row[place], row[other] = row[other], row[place]
                count += 1
        return count

    return min(swaps(sorted(heights)), swaps(sorted(heights, reverse=True)))
