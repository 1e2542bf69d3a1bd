"""Names the errors that desktop Python, or an interview site, would not have raised."""

import re

NARROW = "Python in a browser is 32-bit: sizes, counts and C longs end at 2**31 - 1. Plain ints have no limit."
ONE_THREAD = "Python in a browser has no threads or processes. Call the function directly: deep recursion needs none."
NO_PACKAGES = "Python here has the standard library only, without packages such as numpy and sortedcontainers."
NO_SYSTEM = "Python in a browser lacks the modules that need an operating system."
LITTLE_MEMORY = "Python here has 384 MB of memory. Endless recursion can use it up too."

DIFFERENCES = [
    (r"OverflowError: .*(C ssize_t|C (unsigned )?long$|index-sized|2147483647)", NARROW),
    (r"RuntimeError: can't start new thread|ModuleNotFoundError: .*'_multiprocessing'", ONE_THREAD),
    (r"ModuleNotFoundError: .*'(resource|fcntl|termios|pwd|grp|curses|tkinter)'", NO_SYSTEM),
    (r"ModuleNotFoundError: |NameError: name '(Sorted(List|Dict|Set)|np|numpy)'", NO_PACKAGES),
    (r"MemoryError: ", LITTLE_MEMORY),
]


def difference_behind(error: BaseException) -> str:
    """One of the fixed sentences or nothing, so that it tells nothing of a hidden input."""
    try:
        text = f"{type(error).__name__}: {error}"
        return next((sentence for pattern, sentence in DIFFERENCES if re.match(pattern, text)), "")
    except BaseException:
        # The code may have broken `re`, or its own error's `__str__`.
        return ""
