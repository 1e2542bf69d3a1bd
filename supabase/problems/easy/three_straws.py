"""Three Straws

Three straws have the positive lengths `a`, `b` and `c`. They make a triangle only if each is
shorter than the other two added together. Return `"none"` if they make no triangle. Otherwise
return `"equilateral"` if all three are equal, `"isosceles"` if just two are, or `"scalene"` if
all are different.
"""

TOPICS = ["numbers"]
FIRST_STEP = True
IDEA = (
    "First rule out straws that cannot make a triangle. Then ask whether all three are equal before asking "
    "whether two are, since three equal straws would pass both tests. It takes only a few comparisons."
)

HINTS = [
    "Any of the three straws might be the one that is too long.",
    "Test for no triangle, then for three equal straws, then for each of the three pairs.",
]

PUBLIC = [
    (3, 4, 5, "scalene"),
    (5, 5, 8, "isosceles"),
    (1, 2, 9, "none"),
]

HIDDEN = [
    (4, 4, 4, "equilateral"),
    (1, 1, 1, "equilateral"),
    (5, 3, 5, "isosceles"),
    (2, 7, 7, "isosceles"),
    (1, 2, 3, "none"),
    (9, 2, 2, "none"),
    (3, 6, 3, "none"),
    (7, 5, 6, "scalene"),
    (5, 2, 3, "none"),
]


def three_straws(a: int, b: int, c: int) -> str:
    if a >= b + c or b >= a + c or c >= a + b:
        return "none"
    elif a == b and b == c:
        return "equilateral"
    elif a == b or b == c or c == a:
        return "isosceles"
    else:
        return "scalene"


def wrong(a: int, b: int, c: int) -> str:
    # Never compares the first straw with the last.
    if a >= b + c or b >= a + c or c >= a + b:
        return "none"
    elif a == b and b == c:
        return "equilateral"
    elif a == b or b == c:
        return "isosceles"
    else:
        return "scalene"
