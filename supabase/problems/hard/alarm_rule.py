"""Alarm Rule

A greenhouse alarm follows a `rule` built from single lowercase letters, `!` (not), `&`
(and), `^` (exactly one of two), `|` (or) and parentheses. The operators are listed from
tightest binding to loosest. A letter is true if it appears in `active`. The rule is valid,
not empty and has no spaces. Return whether it is true.
"""

TOPICS = ["stacks", "strings"]

IDEA = (
    "A stack holds the text of each open bracket, with letters turned into 0 or 1; at `)`, the top text is worked "
    "out and replaced by one digit. `flat` does that by applying each `!`, then splitting at `|` and at `^`: an "
    "and-term is true if it has no 0, and a `^` chain if an odd number of its terms are true. Each character is "
    "handled only a few times."
)

HINTS = [
    "Handle one level of parentheses at a time with a stack.",
    "At each closing parenthesis, reduce the flat text inside to 0 or 1: resolve the nots, then split on |, ^ and &.",
]

PUBLIC = [
    ("a&!b", "a", True),
    ("(a|b)&c", "ab", False),
    ("a^b", "ab", False),
]

HIDDEN = [
    ("a", "", False),
    ("!!a", "a", True),
    ("a|b&c", "a", True),
    ("a|b^c", "abc", True),
    ("a^b&c", "ab", True),
    ("a^b^c", "abc", True),
    ("!(a|b)", "b", False),
    ("!a&b", "", False),
    ("!(!(a&(b|!c)))^d", "ad", False),
    ("((z))&!!!y", "z", True),
    ("a&b|c&!(d^a)", "acd", True),
    ("(a|b)^c", "abc", False),
]


def alarm_rule(rule: str, active: str) -> bool:
    def flat(text: str) -> bool:
        text = text.replace("!!", "").replace("!0", "1").replace("!1", "0")
        return any(sum("0" not in term for term in part.split("^")) % 2 for part in text.split("|"))

    levels = [""]
    for char in rule:
        if char == "(":
            levels.append("")
        elif char == ")":
            value = flat(levels.pop())
            levels[-1] += str(int(value))
        else:
            levels[-1] += str(int(char in active)) if char.isalpha() else char
    return flat(levels[0])


def wrong(rule: str, active: str) -> bool:
    # Swaps the precedence of ^ and |.
    def flat(text: str) -> bool:
        text = text.replace("!!", "").replace("!0", "1").replace("!1", "0")
        return sum(any("0" not in term for term in part.split("|")) for part in text.split("^")) % 2 == 1

    levels = [""]
    for char in rule:
        if char == "(":
            levels.append("")
        elif char == ")":
            value = flat(levels.pop())
            levels[-1] += str(int(value))
        else:
            levels[-1] += str(int(char in active)) if char.isalpha() else char
    return flat(levels[0])
