"""Keeps deep recursion out of C code.

A call from Python to Python takes only memory. One that passes through C also takes the browser's stack,
which ends after a few hundred of them.
"""

import ast
import sys

LEAST_FRAMES = 25_000
# With more, endless recursion would run out of time before it raised RecursionError.
MOST_FRAMES = 210_000
# The cache in caching.py takes a frame of its own, which the one in C does not.
FRAMES_A_LEVEL = 2
READ_EVERY_ITEM = {"min", "max", "sum", "sorted", "list", "tuple", "set", "frozenset", "dict", "join", "prod", "extend"}


def allow_deep_calls() -> None:
    """Interview sites raise the limit for the player, so code may only raise it further."""
    set_limit = sys.setrecursionlimit

    def setrecursionlimit(limit: int, /) -> None:
        set_limit(min(max(limit * FRAMES_A_LEVEL, LEAST_FRAMES), MOST_FRAMES))

    set_limit(LEAST_FRAMES)
    sys.setrecursionlimit = setrecursionlimit


def name_of(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def names_in(node: ast.AST) -> set[str]:
    return {name_of(part) for part in ast.walk(node)} - {""}


def recursive_names(nodes: list[ast.AST]) -> set[str]:
    """The functions that mention themselves, directly or by way of others."""
    mentions: dict[str, set[str]] = {}
    for node in nodes:
        match node:
            case (
                ast.FunctionDef(name=name)
                | ast.Assign(targets=[ast.Name(name)], value=ast.Lambda() | ast.Call(args=[ast.Lambda()]))
            ):
                used = (name_of(part) for part in ast.walk(node) if isinstance(getattr(part, "ctx", None), ast.Load))
                mentions.setdefault(name, set()).update(used)
    for between, onward in mentions.items():
        for reached in mentions.values():
            if between in reached:
                reached |= onward
    return {name for name, reached in mentions.items() if name in reached}


def as_generator(items: ast.expr, own_names: set[str]) -> ast.expr:
    """`map(f, ns)` as `(f(n) for n in ns)`. Anything else stays as it is."""
    match items:
        case ast.Call(ast.Name("map"), [ast.Name() | ast.Attribute(ast.Name()) | ast.Lambda() as function, source], []):
            # A generator allows neither `:=` nor `*` in its source.
            is_allowed = not any(isinstance(part, ast.NamedExpr | ast.Starred) for part in ast.walk(source))
            if is_allowed and "map" not in own_names:
                call = ast.Call(function, [ast.Name("__item__", ast.Load())], [])
                loop = ast.comprehension(ast.Name("__item__", ast.Store()), source, [], 0)
                return ast.copy_location(ast.GeneratorExp(call, [loop]), items)
    return items


def recurse_outside_builtins(nodes: list[ast.AST], own_names: set[str]) -> None:
    """Turns `min(f(n) for n in ns)` and `min(map(f, ns))` into `min([f(n) for n in ns])`, where `f` is recursive."""
    recursive = recursive_names(nodes)
    for node in nodes:
        match node:
            case ast.Call(function, [ast.GeneratorExp() | ast.Call() as source, *_]) if (
                name := name_of(function)
            ) not in own_names and recursive & names_in(source):
                items = as_generator(source, own_names)
                if name in READ_EVERY_ITEM and isinstance(items, ast.GeneratorExp):
                    node.args[0] = ast.copy_location(ast.ListComp(items.elt, items.generators), items)
                elif name in ("any", "all"):
                    # These stop early, and Python itself runs them over a generator without C.
                    node.args[0] = items
