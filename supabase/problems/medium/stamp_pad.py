"""Stamp Pad

A drawing app starts with an empty picture. In `keys`, a letter stamps itself at the end,
`#` clears the picture, `<` undoes the latest stamp or clear still in effect, and `>` redoes
the latest undone one. Every stamp or clear, even of an empty picture, discards all redos.
With nothing to undo or redo, the key does nothing. Return the final picture.
"""

TOPICS = ["stacks", "simulation"]

IDEA = (
    "Keep two stacks of whole pictures: `history`, with the current one on top, and `undone`. Undo and redo move "
    "a picture from one to the other, while a stamp or clear pushes a new picture and empties `undone`. This "
    "takes one pass, though each stamp copies the picture."
)

HINTS = [
    "Remember whole pictures instead of single changes.",
    "Keep a stack of past pictures and a stack of undone ones; a new action empties the second.",
]

PUBLIC = [
    ("abc<<>", "ab"),
    ("ab#<c", "abc"),
]

HIDDEN = [
    ("", ""),
    ("<>a", "a"),
    ("ab<c>", "ac"),
    ("ab#", ""),
    ("ab#c<<", "ab"),
    ("a##<", ""),
    ("ab<<<>>>", "ab"),
    ("ab#<>x", "x"),
    ("a<#>", ""),
    ("ab<#<>>z", "z"),
]


def stamp_pad(keys: str) -> str:
    history = [""]
    undone = []
    for key in keys:
        if key == "<":
            if len(history) > 1:
                undone.append(history.pop())
        elif key == ">":
            if undone:
                history.append(undone.pop())
        else:
            history.append("" if key == "#" else history[-1] + key)
            undone.clear()
    return history[-1]


def wrong(keys: str) -> str:
    # Keeps the redos after a new action.
    history = [""]
    undone = []
    for key in keys:
        if key == "<":
            if len(history) > 1:
                undone.append(history.pop())
        elif key == ">":
            if undone:
                history.append(undone.pop())
        else:
            history.append("" if key == "#" else history[-1] + key)

    return history[-1]
