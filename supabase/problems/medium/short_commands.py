"""Short Commands

A robot knows the distinct lowercase `commands`, none empty. It accepts a command typed in full,
or any non-empty start of it that no other command starts with. Return the shortest text that it
accepts for each command, in the order given.
"""

from collections import Counter

TOPICS = ["strings", "counting"]

IDEA = (
    "Count how many commands begin with each prefix. A command's answer is its first prefix with a count of "
    "1, or the whole word if it has none. For n words of length m, building the prefixes takes O(n * m * m) "
    "time."
)

HINTS = [
    "How many commands begin with each prefix?",
    "Grow each prefix until only one command starts with it, or until it is the whole command.",
]

PUBLIC = [
    (["spin", "speak", "wave"], ["spi", "spe", "w"]),
    (["sit", "stop", "stand"], ["si", "sto", "sta"]),
]

HIDDEN = [
    ([], []),
    (["dance"], ["d"]),
    (["go", "goal"], ["go", "goa"]),
    (["a", "ab", "abc"], ["a", "ab", "abc"]),
    (["lift", "list", "listen", "left"], ["lif", "list", "liste", "le"]),
    (["up", "down"], ["u", "d"]),
    (["turnleft", "turnright", "turn", "tumble"], ["turnl", "turnr", "turn", "tum"]),
    (["beep", "beet", "bow"], ["beep", "beet", "bo"]),
    (["rolling", "roll", "roam", "r"], ["rolli", "roll", "roa", "r"]),
]


def short_commands(commands: list[str]) -> list[str]:
    starts = Counter(word[:size] for word in commands for size in range(1, len(word) + 1))
    shortest = []
    for word in commands:
        size = 1
        while size < len(word) and starts[word[:size]] > 1:
            size += 1
        shortest.append(word[:size])
    return shortest


def wrong(commands: list[str]) -> list[str]:
    # Does not count a whole command as a start of itself.
    starts = Counter(word[:size] for word in commands for size in range(1, len(word)))
    shortest = []
    for word in commands:
        size = 1
        while size < len(word) and starts[word[:size]] > 1:
            size += 1
        shortest.append(word[:size])
    return shortest
