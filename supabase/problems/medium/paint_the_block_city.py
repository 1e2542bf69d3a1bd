"""Paint the Block City

`city` is a non-empty rectangular grid that gives the number of unit cubes (0 to `10**9`)
stacked on each square of a table. Return how many cube faces can be painted: all those that
touch neither the table nor another cube.
"""

TOPICS = ["grids", "counting"]

IDEA = (
    "Every non-empty stack shows one top face. On each of its four sides it shows as many faces as it is "
    "taller than that neighbour, with 0 for the height outside the grid. Each square is visited once."
)

HINTS = [
    "Count by stacks, not by cubes.",
    "Each side of a stack shows `max(0, height - neighbour)` faces. Add a top if the stack has any cubes.",
]

PUBLIC = [
    ([[2]], 9),
    ([[1, 2], [1, 1]], 16),
]

HIDDEN = [
    ([[0]], 0),
    ([[1, 0, 1]], 10),
    ([[3], [1], [3]], 27),
    ([[2, 2], [2, 2]], 20),
    ([[2, 2, 2], [2, 0, 2], [2, 2, 2]], 40),
    ([[1, 1, 1], [1, 5, 1], [1, 1, 1]], 37),
    ([[4, 0, 2, 7], [1, 3, 3, 0]], 68),
    ([[1000000000, 1], [0, 1000000000]], 8000000003),
]


def paint_the_block_city(city: list[list[int]]) -> int:
    heights = {(r, c): height for r, row in enumerate(city) for c, height in enumerate(row)}
    faces = 0
    for (r, c), height in heights.items():
        if height > 0:
            faces += 1
        for neighbour in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            faces += max(0, height - heights.get(neighbour, 0))
    return faces


def wrong(city: list[list[int]]) -> int:
    # Paints a top face on empty squares too.
    heights = {(r, c): height for r, row in enumerate(city) for c, height in enumerate(row)}
    faces = 0
    for (r, c), height in heights.items():
        faces += 1
        for neighbour in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            faces += max(0, height - heights.get(neighbour, 0))
    return faces
