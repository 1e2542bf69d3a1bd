"""Pages to Print

Turn the positive `pages`, which may be unsorted and repeated, into a printer's page list.
Name each page once, in ascending order, with commas and no spaces between entries. Write
each whole run of three or more consecutive pages as `first-last`, and all other pages
singly. With no pages, return an empty string.
"""

TOPICS = ["sorting", "strings"]

IDEA = (
    "Sort the distinct pages and gather them into runs, extending the last run whenever a page follows straight "
    "on from it. A run of three or more is written as `first-last`, and a shorter one page by page. The sort "
    "costs O(n log n)."
)

HINTS = [
    "Sort the distinct pages and group them into runs.",
    "Extend the last run when a page is one past its end, then format each run by its length.",
]

PUBLIC = [
    ([5, 1, 2, 3, 9], "1-3,5,9"),
    ([7, 4, 7], "4,7"),
]

HIDDEN = [
    ([], ""),
    ([4], "4"),
    ([3, 2, 1], "1-3"),
    ([1, 2, 2, 3], "1-3"),
    ([10, 9, 11, 2], "2,9-11"),
    ([1, 2, 4, 5], "1,2,4,5"),
    ([1, 3, 5], "1,3,5"),
    ([6, 6, 6], "6"),
    ([1, 2, 3, 4, 6, 7, 99, 100, 101], "1-4,6,7,99-101"),
]


def pages_to_print(pages: list[int]) -> str:
    runs: list[list[int]] = []
    for page in sorted(set(pages)):
        if runs and runs[-1][-1] == page - 1:
            runs[-1].append(page)
        else:
            runs.append([page])
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) >= 3 else ",".join(map(str, run)) for run in runs)


def wrong(pages: list[int]) -> str:
    # Writes a run of two pages as a range.
    runs: list[list[int]] = []
    for page in sorted(set(pages)):
        if runs and runs[-1][-1] == page - 1:
            runs[-1].append(page)
        else:
            runs.append([page])
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) >= 2 else ",".join(map(str, run)) for run in runs)
