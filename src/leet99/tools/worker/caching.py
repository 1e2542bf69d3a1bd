"""`functools.cache` and `lru_cache` in Python: each level of recursion through the C ones takes the browser's stack.

The standard library has such a version too, which is several times slower than this.
"""

import functools
from collections import OrderedDict
from collections.abc import Callable
from typing import Any

MISSING = object()
KEYWORDS_FOLLOW = object()


def full_key(arguments: tuple[object, ...], keywords: dict[str, object], is_typed: bool) -> tuple[object, ...]:
    types = map(type, (*arguments, *keywords.values())) if is_typed else ()
    return (*arguments, KEYWORDS_FOLLOW, *keywords.items(), *types)


def cached(
    function: Callable[..., object], most: int | None, is_typed: bool, info: Callable[..., object]
) -> Callable[..., object]:
    kept: Any = {} if most is None else OrderedDict()
    hits = misses = 0

    def call(*arguments: object, **keywords: object) -> object:
        nonlocal hits, misses
        key: object = arguments
        if keywords or is_typed:
            key = full_key(arguments, keywords, is_typed)
        elif len(arguments) == 1 and type(arguments[0]) is int:
            # As in C, where f(1) is kept apart from f(1.0) and f(True).
            key = arguments[0]
        value = kept.get(key, MISSING)
        if value is MISSING:
            misses += 1
            value = kept[key] = function(*arguments, **keywords) if keywords else function(*arguments)
            if most is not None and len(kept) > most:
                kept.popitem(False)
        else:
            hits += 1
            if most is not None:
                kept.move_to_end(key)
        return value

    def cache_clear() -> None:
        nonlocal hits, misses
        kept.clear()
        hits = misses = 0

    vars(call).update(cache_clear=cache_clear, cache_info=lambda: info(hits, misses, most, len(kept)))
    return call


def cache_in_python() -> None:
    vars(functools).update(_lru_cache_wrapper=cached)
