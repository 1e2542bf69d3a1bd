"""Pages Sorted as Text

A scanner names its files with the numbers 1 to `pages` (1 to `10**18`), then sorts the names as
text, so that 12 pages go 1, 10, 11, 12, 2, 3 and so on. Return the number at `position` in that
order, counted from 1 and at most `pages`.
"""

TOPICS = ["numbers", "counting", "searching"]

IDEA = (
    "In text order, all the numbers that start with the same digits form one block, whose size can be counted"
    " one length at a time. Skip the current number's block if the position lies beyond it, and otherwise "
    "step inside by adding a 0. With d digits, that is at most 10 * d counts of O(d) each."
)

HINTS = [
    "How many of the numbers start with a given prefix?",
    "Start at prefix 1. Skip its whole block by adding 1 to it, or go inside the block by multiplying it by 10.",
]

PUBLIC = [
    (12, 5, 2),
    (25, 14, 21),
]

HIDDEN = [
    (1, 1, 1),
    (9, 7, 7),
    (10, 2, 10),
    (100, 3, 100),
    (100, 100, 99),
    (200, 114, 200),
    (1234, 567, 398),
    (54321, 50000, 6108),
    (1000000000000000000, 19, 1000000000000000000),
    (1000000000000000000, 1000000000000000000, 999999999999999999),
    (987654321987654321, 123456789123456789, 211111110211111097),
]


def pages_sorted_as_text(pages: int, position: int) -> int:
    def block_size(prefix: int) -> int:
        size, width = 0, 1
        while prefix * width <= pages:
            size += min(width, pages - prefix * width + 1)
            width *= 10
        return size

    number = 1
    to_skip = position - 1
    while to_skip > 0:
        size = block_size(number)
        if size <= to_skip:
            to_skip -= size
            number += 1
        else:
            to_skip -= 1
            number *= 10
    return number


def wrong(pages: int, position: int) -> int:
    # Misses the last page when it is a prefix followed only by zeros.
    def block_size(prefix: int) -> int:
        size, width = 0, 1
        while prefix * width < pages:
            size += min(width, pages - prefix * width + 1)
            width *= 10
        return size

    number = 1
    to_skip = position - 1
    while to_skip > 0:
        size = block_size(number)
        if size <= to_skip:
            to_skip -= size
            number += 1
        else:
            to_skip -= 1
            number *= 10
    return number
