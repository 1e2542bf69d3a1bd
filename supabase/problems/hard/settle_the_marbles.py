"""Settle the Marbles

There are `n` friends (1 to 12), numbered from 0. Each `[a, b, count]` in `loans` means that `a`
lent `count` marbles to `b`. In one handover, any friend gives any number of marbles to any
other; everyone has plenty. Return the fewest handovers after which each friend has, loans
included, received exactly as many marbles as they gave.
"""

TOPICS = ["recursion", "numbers"]

IDEA = (
    "Only each friend's balance matters, and a group of `k` whose balances add up to 0 can settle in `k - 1` "
    "handovers. So split the friends into as many such groups as possible. For each subset, remove one friend"
    " in the best way and add 1 if the subset sums to 0, in O(n * 2 ** n) time overall."
)

HINTS = [
    "Reduce the loans to one balance each. A group of `k` that sums to 0 needs `k - 1` handovers.",
    (
        "Find the most zero-sum groups: for each subset, take the best result with one friend removed, plus 1 if "
        "the subset sums to 0."
    ),
]

PUBLIC = [
    (3, [[0, 1, 5], [1, 2, 5]], 1),
    (4, [[0, 1, 3], [0, 2, 4], [3, 0, 3]], 2),
]

HIDDEN = [
    (1, [], 0),
    (3, [[0, 1, 2], [1, 2, 2], [2, 0, 2]], 0),
    (2, [[0, 1, 7], [1, 0, 3]], 1),
    (4, [[0, 1, 1], [0, 2, 2], [0, 3, 4]], 3),
    (6, [[0, 1, 1], [0, 2, 2], [3, 4, 10], [3, 5, 20]], 4),
    (5, [[0, 2, 4], [0, 3, 2], [1, 3, 1], [1, 4, 3]], 3),
    (7, [[0, 3, 5], [0, 4, 4], [1, 4, 3], [1, 5, 8], [2, 5, 1], [2, 6, 2]], 5),
    (6, [[0, 2, 6], [0, 3, 3], [1, 3, 2], [1, 4, 4], [1, 5, 2]], 4),
    (
        12,
        [
            [0, 4, 7],
            [0, 5, 6],
            [1, 5, 3],
            [1, 6, 11],
            [1, 7, 3],
            [2, 7, 1],
            [2, 8, 8],
            [2, 9, 10],
            [3, 9, 2],
            [3, 10, 5],
            [3, 11, 16],
        ],
        8,
    ),
]


def settle_the_marbles(n: int, loans: list[list[int]]) -> int:
    balances = [0] * n
    for lender, borrower, count in loans:
        balances[lender] += count
        balances[borrower] -= count
    groups = [0] * (1 << n)
    for subset in range(1, 1 << n):
        members = [friend for friend in range(n) if subset >> friend & 1]
        groups[subset] = max(groups[subset ^ (1 << friend)] for friend in members)
        if sum(balances[friend] for friend in members) == 0:
            groups[subset] += 1
    return n - groups[-1]


def wrong(n: int, loans: list[list[int]]) -> int:
    # Looks only for groups of one or two, and settles the rest together.
    balances = [0] * n
    for lender, borrower, count in loans:
        balances[lender] += count
        balances[borrower] -= count
    pairs = sum(min(balances.count(size), balances.count(-size)) for size in set(balances) if size > 0)
    rest = n - balances.count(0) - 2 * pairs
    return pairs + max(0, rest - 1)
