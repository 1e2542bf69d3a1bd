"""League Points

Each of a team's `results` is two whole numbers joined by `-`: the team's goals, then its
opponent's. A win earns 3 points, a draw 1 and a loss 0. Return the team's total points, or
0 if it has not played.
"""

TOPICS = ["strings"]

IDEA = (
    "Split each result at `-` and turn both parts into integers, so that they compare as numbers rather than as "
    "text. Add 3 for a win and 1 for a draw. Each result is read once."
)

HINTS = [
    "Scores can have more than one digit.",
    "Split each result on the dash and compare the two sides as ints.",
]

PUBLIC = [
    (["2-1", "0-0", "1-4"], 4),
    (["3-0", "5-2"], 6),
]

HIDDEN = [
    ([], 0),
    (["0-0"], 1),
    (["0-1"], 0),
    (["10-9"], 3),
    (["2-11"], 0),
    (["12-12", "7-7"], 2),
    (["1-0", "1-0", "1-0"], 9),
    (["100-99", "3-3", "20-3"], 7),
]


def league_points(results: list[str]) -> int:
    points = 0
    for result in results:
        ours, theirs = map(int, result.split("-"))
        if ours > theirs:
            points += 3
        elif ours == theirs:
            points += 1
    return points


def wrong(results: list[str]) -> int:
    # Compares the scores as text.
    points = 0
    for result in results:
        ours, theirs = result.split("-")
        if ours > theirs:
            points += 3
        elif ours == theirs:
            points += 1
    return points
