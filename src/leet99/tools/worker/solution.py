"""Turns the player's code into a function to call, as desktop Python on an interview site would."""

import ast
import builtins
import linecache
import random
import sys
from collections.abc import Callable
from types import CodeType, ModuleType

from caching import cache_in_python
from recursion import allow_deep_calls, recurse_outside_builtins
from tabs import with_tabs_mended
from usual_names import usual_names
from wide_numbers import HELPERS, widen_calls, widen_library

# The functions below keep their own builtins, whatever the player's code does to the real ones.
globals()["__builtins__"] = dict(vars(builtins))

FILENAME = "solution.py"

# First, so that the usual names are the replaced ones.
cache_in_python()
allow_deep_calls()
widen_library()
GIVEN = usual_names() | HELPERS


def names_bound(nodes: list[ast.AST]) -> set[str]:
    names = set()
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                names.add(name)
            case ast.alias(asname=str(name)):
                names.add(name)
    return names


def compiled(code: str) -> CodeType:
    code = with_tabs_mended(code, FILENAME)
    linecache.cache[FILENAME] = (len(code), None, code.splitlines(keepends=True), FILENAME)
    tree = ast.parse(code, FILENAME)
    nodes = list(ast.walk(tree))
    own_names = names_bound(nodes)
    recurse_outside_builtins(nodes, own_names)
    widen_calls(nodes, own_names)
    return compile(ast.fix_missing_locations(tree), FILENAME, "exec")


def find(scope: dict[str, object], name: str) -> Callable[..., object]:
    function, holder = scope.get(name), scope.get("Solution")
    if callable(function) and function is not GIVEN.get(name):
        return function
    first, *others = name.split("_")
    for method in (name, first + "".join(word.capitalize() for word in others)):
        if isinstance(holder, type) and hasattr(holder, method):
            # Each test gets a new instance, as on those sites.
            return lambda *arguments: getattr(holder(), method)(*arguments)
    raise NameError(f"there is no function named {name}")


def load(code: str, name: str) -> Callable[..., object]:
    # Dataclasses and pickle look a class's module up by its name.
    module = sys.modules["solution"] = ModuleType("solution")
    vars(module).update(GIVEN, __builtins__=builtins)
    # The snapshot holds one seed for every run.
    random.seed()
    exec(compiled(code), vars(module))
    return find(vars(module), name)
