"""Runs one job in a fresh interpreter and reports plain data. It judges nothing."""

import builtins
import io
import sys
import traceback
from collections.abc import Callable
from json import loads
from json.encoder import encode_basestring
from math import isfinite
from types import TracebackType

from differences import difference_behind
from solution import FILENAME, load

# The functions below keep their own builtins, whatever the player's code does to the real ones.
globals()["__builtins__"] = dict(vars(builtins))

MOST_PRINTED = 16_000
MOST_RETURNED = 8_000
MOST_TRACEBACK = 2_000
DEEPEST = 30
FRAMES_SHOWN = 6


class NotPlainDataError(Exception):
    pass


class Prints(io.TextIOBase):
    """Sends each piece on at once, since a run that is stopped makes no report."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self.send = send
        self.kept = ""
        self.room = MOST_PRINTED
        self.is_listening = True

    def write(self, text: str) -> int:
        if self.is_listening and text:
            piece = readable(text, self.room)
            self.kept += piece
            self.room -= len(text)
            self.is_listening = self.room >= 0
            self.send(piece)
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


def steps_of(error: BaseException) -> list[TracebackType]:
    steps, step = [], error.__traceback__
    while step:
        steps.append(step)
        step = step.tb_next
    return steps


def free_traceback(error: BaseException | None) -> None:
    """From the innermost frame outwards. Python would free it by recursion in C, which ends the browser's stack."""
    while error is not None:
        steps, earlier = steps_of(error), error.__context__
        # Not by assignment, which an error that is a frozen dataclass refuses.
        for link in ("__traceback__", "__context__", "__cause__"):
            BaseException.__setattr__(error, link, None)
        while steps:
            steps.pop().tb_next = None
        error = earlier


def last_own_frames(error: BaseException) -> list[traceback.FrameSummary]:
    own = [step for step in steps_of(error) if step.tb_frame.f_code.co_filename == FILENAME]
    return [traceback.extract_tb(step, 1)[0] for step in own[-FRAMES_SHOWN:]]


def describe(error: BaseException) -> str:
    """A traceback with only the player's own lines."""
    if isinstance(error, NotPlainDataError):
        return f"Your function returned {error}. Return None, a bool, a number, a str, a list, a tuple or a dict."
    try:
        frames = last_own_frames(error)
        # Before formatting, which would read every earlier error too.
        free_traceback(error)
        text = "".join(traceback.format_list(frames) + traceback.format_exception_only(error))
        return readable(text, MOST_TRACEBACK) + difference_behind(error)
    except BaseException:
        # The code may have broken what `traceback` relies on.
        return type(error).__name__


def run_test(function: Callable[..., object], arguments: list[object]) -> str:
    value = encode(function(*arguments))
    if len(value) > MOST_RETURNED:
        raise NotPlainDataError(f"far too much: over {MOST_RETURNED} characters")
    return value


def run_tests(
    function: Callable[..., object], tests: list[list[object]], public_tests: int, prints: Prints
) -> tuple[list[dict[str, str]], str | None]:
    """The results, and the difference from desktop Python if one stopped a hidden test."""
    results: list[dict[str, str]] = []
    for index, arguments in enumerate(tests):
        is_public = index < public_tests
        # The submit has failed already, and more of the same error could turn it into a timeout.
        if not is_public and any("error" in result for result in results):
            break
        prints.is_listening &= is_public
        try:
            results.append({"value": run_test(function, arguments)})
        except BaseException as error:
            results.append({"error": describe(error) if is_public else ""})
            free_traceback(error)
            if not is_public and (difference := difference_behind(error)):
                return results, f"A hidden test met a limit of this judge. {difference}"
    return results, None


def run(job_text: str, on_print: Callable[[str], object]) -> str:
    job, prints = loads(job_text), Prints(on_print)
    tests = [loads(arguments) for arguments in job["inputs"]]
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), prints, prints
    try:
        results, error = run_tests(load(job["code"], job["function"]), tests, job["public_tests"], prints)
    except BaseException as raised:
        results, error = [], describe(raised)
    return encode({"results": results, "error": error, "prints": prints.kept})
