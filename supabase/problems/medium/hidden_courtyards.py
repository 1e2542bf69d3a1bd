"""Hidden Courtyards

`plan` is a non-empty rectangular grid of hedges `#` and grass `.`. A rabbit can enter at any
grass cell on the grid's edge and move up, down, left or right over grass. Return the number of
grass cells that it can never reach.
"""

TOPICS = ["grids", "graphs"]

IDEA = (
    "Put all the grass cells in a set, then flood inwards from those on the edge, using a stack. Each cell "
    "reached is removed from the set and its four neighbours are pushed, so whatever remains is out of reach. The "
    "work grows in step with the number of cells."
)

HINTS = [
    "It is easier to find the grass that it can reach.",
    "Put all the grass in a set, flood fill from the edge cells while removing them, and count what is left.",
]

PUBLIC = [
    (["####", "#..#", "####"], 2),
    (["#.#", "#.#", "###"], 0),
]

HIDDEN = [
    (["."], 0),
    (["#"], 0),
    ([".#.", "#.#", ".#."], 1),
    (["###", "#..", "###"], 0),
    (["#####", "#.#.#", "###.#"], 1),
    (["#####", "#...#", "#.#.#", "#...#", "#####"], 8),
    (["#.#.#"], 0),
    (["#######", "#.#..##", "#######", "#..#..#", "#######"], 7),
    (["#.####", "#.#..#", "#.##.#", "#....#", "######"], 0),
]


def hidden_courtyards(plan: list[str]) -> int:
    grass = {(r, c) for r, row in enumerate(plan) for c, cell in enumerate(row) if cell == "."}
    stack = [(r, c) for r, c in grass if r in (0, len(plan) - 1) or c in (0, len(plan[0]) - 1)]
    while stack:
        r, c = stack.pop()
        if (r, c) in grass:
            grass.remove((r, c))
            stack += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return len(grass)


def wrong(plan: list[str]) -> int:
    # Enters only from the top and left edges.
    grass = {(r, c) for r, row in enumerate(plan) for c, cell in enumerate(row) if cell == "."}
    stack = [(r, c) for r, c in grass if r == 0 or c == 0]
    while stack:
        r, c = stack.pop()
        if (r, c) in grass:
            grass.remove((r, c))
            stack += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return len(grass)
