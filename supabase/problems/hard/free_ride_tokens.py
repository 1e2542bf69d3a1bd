"""Free Ride Tokens

There are `n` towns (at least 1), numbered from 0. Each `[a, b, fare]` in `buses` is a two-way
bus route with a positive fare. You hold `tokens` tokens (0 to 5), each good for one free ride.
Return the least you must pay to get from town 0 to town `n - 1`, or -1 if it cannot be reached.
"""

from heapq import heappop, heappush

TOPICS = ["graphs", "searching"]

IDEA = (
    "This is Dijkstra's algorithm, where a state is a town together with the tokens left. A heap always gives the "
    "cheapest state next, and each bus from it can be paid for or, with a token, ridden free, so the first "
    "arrival at the last town is the cheapest. Each of the at most `n * (tokens + 1)` states scans the bus list "
    "once."
)

HINTS = [
    "The cheapest route without tokens may not be the best one with them.",
    "Run a shortest path search over `(town, tokens_left)`, where each ride is either paid for or uses a token.",
]

PUBLIC = [
    (3, [[0, 1, 8], [1, 2, 3]], 1, 3),
    (3, [[0, 1, 2]], 2, -1),
]

HIDDEN = [
    (1, [], 0, 0),
    (2, [], 1, -1),
    (2, [[1, 0, 7]], 0, 7),
    (2, [[0, 1, 7]], 5, 0),
    (3, [[0, 1, 2], [1, 2, 9]], 1, 2),
    (3, [[0, 1, 1], [1, 2, 1], [0, 2, 100]], 1, 0),
    (5, [[0, 1, 4], [1, 2, 9], [2, 3, 1], [3, 4, 7]], 2, 5),
    (4, [[0, 1, 5], [1, 3, 5], [2, 0, 1], [3, 2, 50]], 1, 1),
    (4, [[0, 1, 5], [1, 3, 5], [2, 0, 1], [3, 2, 50]], 0, 10),
    (8, [[0, 1, 3], [1, 2, 4], [2, 3, 5], [3, 7, 6], [0, 4, 40], [4, 5, 2], [5, 7, 30], [5, 6, 1], [6, 3, 9]], 2, 2),
]


def free_ride_tokens(n: int, buses: list[list[int]], tokens: int) -> int:
    heap = [(0, 0, tokens)]
    done = set()
    while heap:
        paid, town, left = heappop(heap)
        if town == n - 1:
            return paid
        if (town, left) in done:
            continue
        done.add((town, left))
        for a, b, fare in buses:
            if town in (a, b):
                other = a + b - town
                heappush(heap, (paid + fare, other, left))
                if left:
                    heappush(heap, (paid, other, left - 1))
    return -1


def wrong(n: int, buses: list[list[int]], tokens: int) -> int:
    # Visits each town once, however many tokens are left.
    heap = [(0, 0, tokens)]
    done = set()
    while heap:
        paid, town, left = heappop(heap)
        if town == n - 1:
            return paid
        if town in done:
            continue
        done.add(town)
        for a, b, fare in buses:
            if town in (a, b):
                other = a + b - town
                heappush(heap, (paid + fare, other, left))
                if left:
                    heappush(heap, (paid, other, left - 1))
    return -1
