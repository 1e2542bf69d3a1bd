"""Gives 32-bit Python the sizes of 64-bit Python, where solutions rely on them."""

import ast
import bisect
import itertools
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import Any

LARGEST_C_SIZE = sys.maxsize


def length(items: Any, /) -> int:
    try:
        return len(items)
    except OverflowError:
        if isinstance(items, range):
            return (items[-1] - items[0]) // items.step + 1
        return int(items.__len__())


def rotation(items: Any, /) -> Any:
    if isinstance(items, deque) and type(items).rotate is deque.rotate:
        return lambda steps=1, /: items.rotate(steps % (len(items) or 1))
    return items.rotate


def wide_bisect(in_c: Callable[..., int], is_before: Callable[[Any, Any], bool]) -> Callable[..., int]:
    @wraps(in_c)
    def search(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Callable[[Any], Any] | None = None) -> int:
        try:
            return in_c(a, x, lo, hi, key=key)
        except OverflowError:
            end = length(a) if hi is None else hi
        while lo < end:
            middle = (lo + end) // 2
            if is_before(a[middle] if key is None else key(a[middle]), x):
                lo = middle + 1
            else:
                end = middle
        return lo

    return search


def wide_islice(in_c: Callable[..., Iterator[object]]) -> Callable[..., Iterator[object]]:
    def islice(items: Iterable[object], /, *bounds: int | None) -> Iterator[object]:
        # No run has the time to reach the lowered bound.
        return in_c(items, *[bound and min(bound, LARGEST_C_SIZE) for bound in bounds])

    return islice


def widen_library() -> None:
    left = wide_bisect(bisect.bisect_left, lambda item, x: item < x)
    right = wide_bisect(bisect.bisect_right, lambda item, x: not x < item)
    vars(bisect).update(bisect_left=left, bisect_right=right, bisect=right)
    vars(itertools).update(islice=wide_islice(itertools.islice))
    vars(sys).update(maxsize=2**63 - 1)


# What `widen_calls` refers to. Python leaves names of this form alone inside a class.
HELPERS: dict[str, object] = {"__length__": length, "__rotation__": rotation}


def widen_calls(nodes: list[ast.AST], own_names: set[str]) -> None:
    """`len` is replaced only where it is seen to get a range, since every other call would be slower for it."""
    ranges: set[str] = set()
    for node in nodes:
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                pairs = zip(getattr(target, "elts", [target]), getattr(value, "elts", [value]), strict=False)
                ranges |= {name.id for name, part in pairs if isinstance(name, ast.Name) and is_range(part, ranges)}
    for node in nodes:
        match node:
            case ast.Call(ast.Name("len") as function, [items]) if "len" not in own_names:
                if is_range(items, ranges):
                    function.id = "__length__"
            case ast.Call(ast.Attribute(items, "rotate")):
                node.func = ast.copy_location(ast.Call(ast.Name("__rotation__", ast.Load()), [items], []), node.func)


def is_range(node: ast.expr, ranges: set[str]) -> bool:
    match node:
        case ast.Call(ast.Name("range")):
            return True
        case ast.Subscript(whole, ast.Slice()):
            return is_range(whole, ranges)
    return isinstance(node, ast.Name) and node.id in ranges
