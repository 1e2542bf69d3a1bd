"""Pie Ratings

At a baking contest, a judge gave the pie `pies[i]` the score `scores[i]`. The lists have
the same length, and a pie may be scored many times. Return a dict that maps each pie to its
mean score, as an unrounded float.
"""

TOPICS = ["dictionaries"]

IDEA = (
    "Walk both lists together with `zip`, gathering each pie's scores in a dict; `setdefault` starts an empty "
    "list for a new pie. Each mean is then a list's sum divided by its length. The work grows in step with the "
    "number of scores."
)

HINTS = [
    "Gather the scores of each pie first.",
    "Build a dict of lists, then divide each list's sum by its length.",
]

PUBLIC = [
    (["plum", "lime", "plum"], [4, 5, 3], {"plum": 3.5, "lime": 5.0}),
    (["fig"], [2], {"fig": 2.0}),
]

HIDDEN = [
    ([], [], {}),
    (["a"], [0], {"a": 0.0}),
    (["a", "a", "a"], [1, 1, 4], {"a": 2.0}),
    (["a", "a", "a"], [1, 0, 0], {"a": 0.333333333}),
    (["a", "b", "a", "b"], [1, 2, 3, 5], {"a": 2.0, "b": 3.5}),
    (["a", "b", "c"], [7, 7, 7], {"a": 7.0, "b": 7.0, "c": 7.0}),
    (["a", "a", "a", "a"], [10, 0, 0, 1], {"a": 2.75}),
    (["b", "a", "a"], [9, 0, 0], {"a": 0.0, "b": 9.0}),
]


def pie_ratings(pies: list[str], scores: list[int]) -> dict[str, float]:
    given: dict[str, list[int]] = {}
    for pie, score in zip(pies, scores, strict=True):
        given.setdefault(pie, []).append(score)
    return {pie: sum(marks) / len(marks) for pie, marks in given.items()}


def wrong(pies: list[str], scores: list[int]) -> dict[str, float]:
    # Averages each new score with the mean so far.
    means: dict[str, float] = {}
    for pie, score in zip(pies, scores, strict=True):
        means[pie] = (means.get(pie, score) + score) / 2
    return means
