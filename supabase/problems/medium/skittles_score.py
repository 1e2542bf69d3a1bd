"""Skittles Score

`rolls` lists the pins knocked down by each ball in one complete, valid game of `frames` frames
(at least 1). A frame is one ball that knocks down all 10 pins (a strike), or else two balls. It
scores its pins, plus those of the next two balls after a strike, or of the next ball if its two
balls total 10. Extra balls after the last frame count only as such bonuses. Return the total
score.
"""

TOPICS = ["simulation", "lists"]

IDEA = (
    "Keep the index of each frame's first ball. A strike and a two-ball 10 both score three balls in a row, "
    "and differ only in how far the index moves. Looping over frames, not balls, leaves the extra balls out "
    "and takes O(n) time."
)

HINTS = [
    "Loop over the frames, keeping an index into the balls.",
    (
        "A strike or a two-ball 10 scores three balls from the frame's start. Move on by 1 after a strike, "
        "otherwise by 2."
    ),
]

PUBLIC = [
    ([10, 3, 4], 2, 24),
    ([2, 5, 6, 4, 3], 2, 20),
]

HIDDEN = [
    ([0, 0], 1, 0),
    ([10, 10, 10], 1, 30),
    ([10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10], 10, 300),
    ([0, 10, 4, 2], 2, 20),
    ([5, 5, 5, 5, 5, 5, 5], 3, 45),
    ([3, 6, 4, 5, 5, 2], 3, 25),
    ([10, 10, 4, 6, 0, 3], 4, 57),
    ([1, 2, 10, 7, 3], 2, 23),
    ([0, 10, 0, 10, 10, 0, 0], 4, 40),
]


def skittles_score(rolls: list[int], frames: int) -> int:
    score = ball = 0
    for _ in range(frames):
        strike = rolls[ball] == 10
        if strike or rolls[ball] + rolls[ball + 1] == 10:
            score += sum(rolls[ball : ball + 3])
        else:
            score += rolls[ball] + rolls[ball + 1]
        ball += 1 if strike else 2
    return score


def wrong(rolls: list[int], frames: int) -> int:
    # Treats 0 and then 10 as a strike.
    score = ball = 0
    for _ in range(frames):
        strike = 10 in rolls[ball : ball + 2]
        if strike or rolls[ball] + rolls[ball + 1] == 10:
            score += sum(rolls[ball : ball + 3])
        else:
            score += rolls[ball] + rolls[ball + 1]
        ball += 1 if strike else 2
    return score
