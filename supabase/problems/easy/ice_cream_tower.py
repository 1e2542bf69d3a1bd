"""Ice Cream Tower

A cone starts empty. In `events`, a letter adds a scoop of that flavour on top, and `*`
means the top scoop is eaten. A `*` does nothing when the cone is empty. Return the scoops
left at the end as a string, from bottom to top.
"""

TOPICS = ["stacks", "strings"]

IDEA = (
    "The cone is a stack, kept in a list: a letter is appended, and `*` pops the top scoop if there is one. "
    "Joining the list gives the scoops from bottom to top. Each event takes one step."
)

HINTS = [
    "The last scoop added is the first one eaten.",
    "Append letters to a list, and pop at each star if the list is not empty.",
]

PUBLIC = [
    ("vc*m", "vm"),
    ("abc**", "a"),
]

HIDDEN = [
    ("", ""),
    ("***", ""),
    ("*a", "a"),
    ("abc", "abc"),
    ("a**b", "b"),
    ("ab**", ""),
    ("aa*a*b", "ab"),
    ("ab*c**d*ef", "ef"),
    ("*ab***cd*", "c"),
]


def ice_cream_tower(events: str) -> str:
    cone: list[str] = []
    for event in events:
        if event != "*":
            cone.append(event)
        elif cone:
            cone.pop()
    return "".join(cone)


def wrong(events: str) -> str:
    # Adds a star as a scoop when the cone is empty.
    cone: list[str] = []
    for event in events:
        if event != "*" or not cone:
            cone.append(event)
        elif cone:
            cone.pop()
    return "".join(cone)
