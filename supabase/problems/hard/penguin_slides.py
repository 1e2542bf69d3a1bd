"""Penguin Slides

`rink` is a rectangular grid of ice `.`, rocks `#`, one penguin `P` and one fish `F`, both on
ice. In one move the penguin slides up, down, left or right until a rock or the grid's edge
stops it. Return the fewest moves needed to come to rest on the fish, or -1 if that is
impossible. Sliding over the fish does not count.
"""

from collections import deque

TOPICS = ["grids", "graphs", "searching"]

IDEA = (
    "Run a breadth-first search over the places where the penguin can come to rest, sliding as far as possible in "
    "all four directions from each. The queue gives places in order of moves, so the first stop on the fish is "
    "the quickest. Each place is explored once, at the cost of about one row and one column."
)

HINTS = [
    "Treat the resting places as the nodes of a graph.",
    "Run a breadth-first search; to find a neighbour, keep stepping in one direction while the next cell is ice.",
]

PUBLIC = [
    (["P..", "...", "..F"], 2),
    (["P.F."], -1),
]

HIDDEN = [
    (["PF"], 1),
    (["P#F"], -1),
    (["F", ".", "P"], 1),
    (["P..", ".F.", "..."], -1),
    (["P.F#."], 1),
    (["P..#", "....", ".#F.", "...."], -1),
    (["P...", "###.", "F..."], 3),
    (["P....", "####.", "..F#.", ".###.", "....."], 5),
    ([".PF.", "...#", "...."], -1),
    (["..#...", "P....#", ".#....", "...F#.", "#....."], 2),
]


def penguin_slides(rink: list[str]) -> int:
    ice = {(r, c): cell for r, row in enumerate(rink) for c, cell in enumerate(row) if cell != "#"}
    moves = {spot: 0 for spot, cell in ice.items() if cell == "P"}
    queue = deque(moves)
    while queue:
        spot = queue.popleft()
        if ice[spot] == "F":
            return moves[spot]
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = spot
            while (r + dr, c + dc) in ice:
                r, c = r + dr, c + dc
            if (r, c) not in moves:
                moves[r, c] = moves[spot] + 1
                queue.append((r, c))
    return -1


def wrong(rink: list[str]) -> int:
    # Lets the penguin stop as it passes over the fish.
    ice = {(r, c): cell for r, row in enumerate(rink) for c, cell in enumerate(row) if cell != "#"}
    moves = {spot: 0 for spot, cell in ice.items() if cell == "P"}
    queue = deque(moves)
    while queue:
        spot = queue.popleft()
        if ice[spot] == "F":
            return moves[spot]
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            r, c = spot
            while (r + dr, c + dc) in ice and ice[r, c] != "F":
                r, c = r + dr, c + dc
            if (r, c) not in moves:
                moves[r, c] = moves[spot] + 1
                queue.append((r, c))
    return -1
