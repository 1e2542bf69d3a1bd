"""The names that interview sites import for the player."""

from importlib import import_module

# As with `from module import *`. Where two have the same name, the later one wins.
OPENED = "typing string re datetime collections heapq bisect copy math random statistics itertools functools operator"
OTHER_MODULES = "dataclasses decimal fractions io json sys time"
OTHER_NAMES = {"dataclass": "dataclasses", "field": "dataclasses", "Decimal": "decimal", "Fraction": "fractions"}


def usual_names() -> dict[str, object]:
    names = {name: getattr(import_module(module), name) for name, module in OTHER_NAMES.items()}
    for module in map(import_module, OPENED.split()):
        names |= {name: getattr(module, name) for name in getattr(module, "__all__", vars(module)) if name[0] != "_"}
    names |= {name: import_module(name) for name in f"{OPENED} {OTHER_MODULES}".split()}
    # `math.pow` and `re.compile` must not hide the built-in functions.
    built_in = vars(import_module("builtins"))
    return {name: value for name, value in names.items() if name not in built_in}
