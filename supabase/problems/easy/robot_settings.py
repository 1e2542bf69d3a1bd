"""Robot Settings

A toy robot stores its settings as `key=value` entries separated by `;`. Return them as a dict
of strings. A key is never empty and ends at the entry's first `=`; the value is all the rest.
Skip empty entries; all others contain `=`. If a key repeats, its last value wins.
"""

TOPICS = ["strings", "dictionaries"]

IDEA = (
    'Split the text at `;` and skip the empty entries. `split("=", 1)` cuts an entry at its first `=` only, and '
    "storing the pair in a dict overwrites any earlier value. The work grows in step with the text's length."
)

HINTS = [
    "Split twice: into entries, then into key and value.",
    'entry.split("=", 1) splits at the first equals sign only.',
]

PUBLIC = [
    ("speed=3;eyes=blue", {"speed": "3", "eyes": "blue"}),
    ("hat=on;;hat=off", {"hat": "off"}),
]

HIDDEN = [
    ("", {}),
    (";;", {}),
    ("a=", {"a": ""}),
    ("sum=1+1=2", {"sum": "1+1=2"}),
    ("a=1;", {"a": "1"}),
    (";a=1;b=2;a=3", {"a": "3", "b": "2"}),
    ("face===", {"face": "=="}),
    ("say=beep boop", {"say": "beep boop"}),
    ("a=1;a=", {"a": ""}),
]


def robot_settings(text: str) -> dict[str, str]:
    settings = {}
    for entry in text.split(";"):
        if entry:
            key, value = entry.split("=", 1)
            settings[key] = value
    return settings


def wrong(text: str) -> dict[str, str]:
    # Cuts a value short at its own equals sign.
    settings = {}
    for entry in text.split(";"):
        if entry:
            key, value = entry.split("=")[:2]
            settings[key] = value
    return settings
