"""Runs one job in a fresh interpreter and reports plain data. It judges nothing."""

import builtins
import io
import linecache
import sys
import traceback
from collections.abc import Callable
from json import loads
from json.encoder import encode_basestring
from math import isfinite

# The functions below keep their own builtins, whatever the player's code does to the real ones.
globals()["__builtins__"] = dict(vars(builtins))

FILENAME = "solution.py"
MOST_PRINTED = 16_000
MOST_RETURNED = 8_000
MOST_TRACEBACK = 2_000
DEEPEST = 30


class NotPlainDataError(Exception):
    pass


class Prints(io.TextIOBase):
    def __init__(self) -> None:
        self.kept = ""
        self.is_listening = True

    def write(self, text: str) -> int:
        if self.is_listening:
            self.kept += text[: MOST_PRINTED + 1 - len(self.kept)]
            self.is_listening = len(self.kept) <= MOST_PRINTED
        return len(text)


def readable(text: str, most: int) -> str:
    text = text if len(text) <= most else text[:most] + "\n… (cut off here)"
    return text.encode(errors="backslashreplace").decode().replace("\0", "\\x00")


def encode(value: object, depth: int = 0) -> str:
    """JSON, by the base types' own methods, so that no subclass can pass for something else."""
    if depth > DEEPEST:
        raise NotPlainDataError("a value that is nested too deeply, or inside itself")
    if value is None or value is True or value is False:
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int):
        return int.__repr__(value)
    if isinstance(value, float):
        if not isfinite(value):
            raise NotPlainDataError(float.__repr__(value))
        return int.__repr__(float.__int__(value)) if float.is_integer(value) else float.__repr__(value)
    if isinstance(value, str):
        if any(
            letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in str.__getitem__(value, slice(MOST_RETURNED))
        ):
            raise NotPlainDataError("a string with a NUL or half a surrogate pair")
        return encode_basestring(value)
    if isinstance(value, list | tuple):
        items = list.__iter__(value) if isinstance(value, list) else tuple.__iter__(value)
        return "[" + ", ".join([encode(item, depth + 1) for item in items]) + "]"
    if isinstance(value, dict) and all(isinstance(key, str) for key in dict.keys(value)):
        return "{" + ", ".join([f"{encode(key)}: {encode(item, depth + 1)}" for key, item in dict.items(value)]) + "}"
    kind = "a dict with keys that aren't strings" if isinstance(value, dict) else f"a {type(value).__name__}"
    raise NotPlainDataError(kind)


def describe(error: BaseException) -> str:
    """A traceback with only the player's own lines."""
    if isinstance(error, NotPlainDataError):
        return f"Your function returned {error}. Return None, a bool, a number, a str, a list, a tuple or a dict."
    try:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILENAME]
        return readable(
            "".join(traceback.format_list(frames[-6:]) + traceback.format_exception_only(error)), MOST_TRACEBACK
        )
    except BaseException:
        # The code may have broken what `traceback` relies on.
        return type(error).__name__


def run_test(function: Callable[..., object], arguments: list[object], is_public: bool) -> dict[str, str]:
    try:
        value = encode(function(*arguments))
        if len(value) > MOST_RETURNED:
            raise NotPlainDataError(f"far too much: over {MOST_RETURNED} characters")
        return {"value": value}
    except BaseException as error:
        return {"error": describe(error) if is_public else ""}


def load(code: str, name: str) -> Callable[..., object]:
    linecache.cache[FILENAME] = (len(code), None, code.splitlines(keepends=True), FILENAME)
    scope: dict[str, object] = {"__name__": "solution", "__builtins__": builtins}
    exec(compile(code, FILENAME, "exec"), scope)
    function = scope.get(name)
    if not callable(function):
        raise NameError(f"there is no function named {name}")
    return function


def run(job_text: str) -> str:
    job, prints = loads(job_text), Prints()
    tests = [loads(arguments) for arguments in job["inputs"]]
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), prints, prints
    results, error = [], "null"
    try:
        function = load(job["code"], job["function"])
        for index, arguments in enumerate(tests):
            is_public = index < job["public_tests"]
            prints.is_listening &= is_public
            results.append(run_test(function, arguments, is_public))
    except BaseException as raised:
        error = encode(describe(raised))
    return (
        f'{{"results": {encode(results)}, "error": {error}, "prints": {encode(readable(prints.kept, MOST_PRINTED))}}}'
    )
