"""The Queen's Reach

A square is `across` columns to the right of a chess queen and `up` rows above her. Negative
numbers mean left and below. Return `"here"` if it is her own square. Otherwise return
`"straight"` if it is in her row or column, `"diagonal"` if it is as many columns away as rows
away, or `"safe"` if it is neither.
"""

TOPICS = ["numbers"]
FIRST_STEP = True
IDEA = (
    "A square shares the queen's row or column when one of the two numbers is 0. It is on a diagonal when the "
    "numbers match once `abs` has dropped their minus signs. Three tests settle it, however far away the square "
    "is."
)

HINTS = [
    "Check for her own square first, because it would pass the other tests too.",
    "`abs(-3)` is 3. Compare `abs(across)` with `abs(up)`.",
]

PUBLIC = [
    (0, 5, "straight"),
    (3, 3, "diagonal"),
    (1, 2, "safe"),
]

HIDDEN = [
    (0, 0, "here"),
    (4, 0, "straight"),
    (0, -1, "straight"),
    (-2, 2, "diagonal"),
    (5, -5, "diagonal"),
    (-1, -1, "diagonal"),
    (-3, 4, "safe"),
    (7, 6, "safe"),
    (-6, 0, "straight"),
]


def queens_reach(across: int, up: int) -> str:
    if across == 0 and up == 0:
        return "here"
    elif across == 0 or up == 0:
        return "straight"
    elif abs(across) == abs(up):
        return "diagonal"
    else:
        return "safe"


def wrong(across: int, up: int) -> str:
    # Sees only one of the two diagonals.
    if across == 0 and up == 0:
        return "here"
    elif across == 0 or up == 0:
        return "straight"
    elif across == up:
        return "diagonal"
    else:
        return "safe"
