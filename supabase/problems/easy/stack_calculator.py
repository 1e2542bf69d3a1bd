"""Stack Calculator

A calculator keeps a stack of numbers. Each of the `keys` is an integer, possibly negative,
which goes on top, or one of `+`, `-` and `*`. An operator takes off the top number `b`, then
the next one `a`, and puts back `a + b`, `a - b` or `a * b`. There are always enough numbers,
and exactly one is left at the end. Return it.
"""

TOPICS = ["stacks", "simulation"]

IDEA = (
    "A list is the stack: numbers are appended, and an operator pops two and appends its result. The "
    "first number popped is the right-hand one. Each key is handled once, so there are O(n) steps."
)

HINTS = [
    "Use a list with `append` and `pop`.",
    "Pop `b` before `a`, and remember that `-3` is a number, not an operator.",
]

PUBLIC = [
    (["2", "3", "+"], 5),
    (["4", "1", "2", "+", "*"], 12),
]

HIDDEN = [
    (["7"], 7),
    (["-3"], -3),
    (["9", "4", "-"], 5),
    (["4", "9", "-"], -5),
    (["-2", "-6", "*"], 12),
    (["10", "3", "2", "-", "-"], 9),
    (["1", "2", "+", "3", "4", "+", "*"], 21),
    (["5", "0", "*", "12", "-"], -12),
]


def stack_calculator(keys: list[str]) -> int:
    stack: list[int] = []
    for key in keys:
        if key in ("+", "-", "*"):
            b = stack.pop()
            a = stack.pop()
            results = {"+": a + b, "-": a - b, "*": a * b}
            stack.append(results[key])
        else:
            stack.append(int(key))
    return stack[0]


def wrong(keys: list[str]) -> int:
    # Subtracts the wrong way round.
    stack: list[int] = []
    for key in keys:
        if key in ("+", "-", "*"):
            b = stack.pop()
            a = stack.pop()
            results = {"+": a + b, "-": b - a, "*": a * b}
            stack.append(results[key])
        else:
            stack.append(int(key))
    return stack[0]
