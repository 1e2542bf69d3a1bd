"""Rock, Paper, Scissors

`mine` and `yours` are each `"rock"`, `"paper"` or `"scissors"`. Rock beats scissors, scissors
beats paper, and paper beats rock. Return `"win"` if `mine` beats `yours`, `"lose"` if `yours`
beats `mine`, or `"draw"` if they are the same.
"""

TOPICS = ["strings"]
FIRST_STEP = True
IDEA = (
    "Check for a draw first, then for the three ways to win. Anything left over must be a loss, so it needs no "
    "check of its own. A few comparisons are all the work there is."
)

HINTS = [
    "A draw is the easiest case, so deal with it first.",
    "Write each way to win with `and`, and join the three ways with `or`.",
]

PUBLIC = [
    ("rock", "scissors", "win"),
    ("rock", "paper", "lose"),
    ("paper", "paper", "draw"),
]

HIDDEN = [
    ("rock", "rock", "draw"),
    ("scissors", "scissors", "draw"),
    ("paper", "rock", "win"),
    ("scissors", "paper", "win"),
    ("paper", "scissors", "lose"),
    ("scissors", "rock", "lose"),
    ("rock", "paper", "lose"),
    ("rock", "scissors", "win"),
]


def rock_paper_scissors(mine: str, yours: str) -> str:
    if mine == yours:
        return "draw"
    elif (
        (mine == "rock" and yours == "scissors")
        or (mine == "scissors" and yours == "paper")
        or (mine == "paper" and yours == "rock")
    ):
        return "win"
    else:
        return "lose"


def wrong(mine: str, yours: str) -> str:
    # Forgets that paper beats rock.
    if mine == yours:
        return "draw"
    elif (mine == "rock" and yours == "scissors") or (mine == "scissors" and yours == "paper"):
        return "win"
    else:
        return "lose"
