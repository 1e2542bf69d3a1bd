"""Share the Seeds

Share `seeds` (0 to `10**18`) among one or more garden plots in proportion to their positive
`areas`. Each plot first gets its exact share rounded down. The seeds left over go one each to the
plots that lost the most by rounding, earlier plots first on a tie. Return how many seeds each plot
gets, in the order given.
"""

TOPICS = ["numbers", "sorting"]

IDEA = (
    "`seeds * area // total` is a plot's share rounded down, and the remainder of that division measures its loss "
    "exactly, with no floats. Sort the plots by loss, largest first, and give one spare seed to each at the "
    "front; Python's sort keeps ties in order. The cost is O(n log n)."
)

HINTS = [
    "Stay with integers: floats cannot hold the largest shares exactly.",
    "divmod(seeds * area, sum(areas)) gives a share and its loss; sort the indexes by loss, largest first.",
]

PUBLIC = [
    (12, [1, 2, 3], [2, 4, 6]),
    (10, [1, 2], [3, 7]),
    (5, [4, 4, 4], [2, 2, 1]),
]

HIDDEN = [
    (0, [3, 5], [0, 0]),
    (7, [9], [7]),
    (1, [2, 5, 5], [0, 1, 0]),
    (2, [1, 3], [1, 1]),
    (2, [3, 1], [2, 0]),
    (10, [4, 2, 1], [6, 3, 1]),
    (4, [6, 3, 1], [3, 1, 0]),
    (3, [7, 2, 1], [2, 1, 0]),
    (2, [1, 4, 1], [1, 1, 0]),
    (1000000000000000000, [1, 1, 1], [333333333333333334, 333333333333333333, 333333333333333333]),
]


def share_the_seeds(seeds: int, areas: list[int]) -> list[int]:
    total = sum(areas)
    shares = [seeds * area // total for area in areas]
    by_loss = sorted(range(len(areas)), key=lambda plot: -(seeds * areas[plot] % total))
    for plot in by_loss[: seeds - sum(shares)]:
        shares[plot] += 1
    return shares


def wrong(seeds: int, areas: list[int]) -> list[int]:
    # Gives the leftover seeds to the largest plots.
    total = sum(areas)
    shares = [seeds * area // total for area in areas]
    by_area = sorted(range(len(areas)), key=lambda plot: -areas[plot])
    for plot in by_area[: seeds - sum(shares)]:
        shares[plot] += 1
    return shares
