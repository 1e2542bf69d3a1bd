"""Rooftop Views

Towers with the given `heights` stand in a row. From each roof you look left. You can see a
tower if it is strictly taller than every tower between it and yours; your own height does
not matter. Return, for each tower in order, how many towers you can see from it.
"""

TOPICS = ["stacks"]

IDEA = (
    "A stack holds the towers visible from the next roof, so its size is that roof's answer. Each new tower hides "
    "those no taller than itself for good, so they are popped before it is pushed. Every tower is pushed once and "
    "popped at most once, so the cost is O(n)."
)

HINTS = [
    "Once a tower is hidden, it stays hidden for everyone further right.",
    "Keep a stack of visible towers: record its size, pop those no taller than the current one, then push.",
]

PUBLIC = [
    ([5, 3, 1, 4, 2], [0, 1, 2, 3, 2]),
    ([1, 2, 3], [0, 1, 1]),
]

HIDDEN = [
    ([], []),
    ([7], [0]),
    ([2, 2, 2], [0, 1, 1]),
    ([4, 3, 2, 1], [0, 1, 2, 3]),
    ([3, 2, 9, 1], [0, 1, 2, 1]),
    ([5, 3, 3, 1, 1], [0, 1, 2, 2, 3]),
    ([1, 5, 1, 5, 1], [0, 1, 1, 2, 1]),
    ([9, 4, 2, 6, 5, 8, 1], [0, 1, 2, 3, 2, 3, 2]),
]


def rooftop_views(heights: list[int]) -> list[int]:
    visible: list[int] = []
    views = []
    for height in heights:
        views.append(len(visible))
        while visible and visible[-1] <= height:
            visible.pop()
        visible.append(height)
    return views


def wrong(heights: list[int]) -> list[int]:
    # Sees a tower behind another of the same height.
    visible: list[int] = []
    views = []
    for height in heights:
        views.append(len(visible))
        while visible and visible[-1] < height:
            visible.pop()
        visible.append(height)
    return views
