"""Dizzy Robot

A robot starts facing north. Each letter of `turns` is a quarter turn: `R` to its right or `L`
to its left. Turning right takes it from `"north"` to `"east"`, `"south"`, `"west"` and round to
`"north"` again. Return the way it faces at the end. `turns` may be empty.
"""

TOPICS = ["strings", "simulation"]
FIRST_STEP = True
IDEA = (
    "Number the four directions 0 to 3, so that a right turn adds 1 and a left turn takes 1 away. At the end, `% "
    "4` brings the total back to between 0 and 3, even if it is negative. Each turn is read once."
)

HINTS = [
    "A left turn undoes a right turn, and four turns the same way change nothing.",
    "Add 1 for `R` and subtract 1 for `L`. Use the total `% 4` as a position in a list of the directions.",
]

PUBLIC = [
    ("R", "east"),
    ("RRLR", "south"),
]

HIDDEN = [
    ("", "north"),
    ("L", "west"),
    ("LL", "south"),
    ("LLL", "east"),
    ("RRRR", "north"),
    ("RRRRR", "east"),
    ("LRLR", "north"),
    ("LLLLL", "west"),
    ("RRR", "west"),
    ("LLLLLLLR", "south"),
]


def dizzy_robot(turns: str) -> str:
    directions = ["north", "east", "south", "west"]
    facing = 0
    for turn in turns:
        if turn == "R":
            facing += 1
        else:
            facing -= 1
    return directions[facing % 4]


def wrong(turns: str) -> str:
    # Drops the minus sign, which turns extra left turns into right turns.
    directions = ["north", "east", "south", "west"]
    facing = 0
    for turn in turns:
        if turn == "R":
            facing += 1
        else:
            facing -= 1
    return directions[abs(facing) % 4]
