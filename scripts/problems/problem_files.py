"""Reads supabase/problems without running any of it. docs/problems.md gives the format."""

import ast
import json
from dataclasses import asdict, dataclass
from importlib.util import decode_source
from pathlib import Path

DIFFICULTIES = ("garbage", "easy", "medium", "hard")
CONSTANTS = ("HINTS", "ANY_ORDER", "PUBLIC", "HIDDEN", "TOPICS", "IDEA", "FIRST_STEP")


class BrokenFileError(Exception):
    pass


@dataclass
class Problem:
    id: str
    difficulty: str
    title: str
    statement: str
    starter: str
    hints: list[str]
    any_order: bool
    inputs: list[str]
    expected: list[str]
    public_tests: int
    topics: list[str]
    is_first_step: bool
    idea: str
    solution: str
    source: str


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise BrokenFileError(complaint)


def as_json(value: object) -> str:
    text = json.dumps(value, allow_nan=False, ensure_ascii=False)
    require(json.loads(text) == value, f"{value!r} must be plain data, with no tuples and only strings as keys")
    require("\\u0000" not in text, f"{value!r} holds a NUL")
    return text


def constants(module: ast.Module) -> dict[str, object]:
    found = {}
    for node in module.body:
        match node:
            case ast.Assign(targets=[ast.Name(name)], value=value) | ast.AnnAssign(target=ast.Name(name), value=value):
                require(name in CONSTANTS, f"line {node.lineno}: {name} is unknown")
                try:
                    found[name] = ast.literal_eval(value or "None")
                except ValueError:
                    raise BrokenFileError(f"line {node.lineno}: {name} may hold only literals") from None
    return found


def listed(found: dict[str, object], name: str, kind: type, least: int, most: int) -> list[object]:
    items = found.get(name)
    if not isinstance(items, list) or not least <= len(items) <= most or any(type(each) is not kind for each in items):
        raise BrokenFileError(f"{name} must be a list of {kind.__name__}s: at least {least} and at most {most}")
    return items


def read(path: Path) -> Problem:
    require(path.parent.name in DIFFICULTIES, f"its folder must be one of {', '.join(DIFFICULTIES)}")
    source = path.read_bytes()
    module = ast.parse(source)
    title, _, statement = (ast.get_docstring(module) or "").partition("\n")
    require(title and statement.strip(), "it needs a docstring: a title, a blank line and the statement")
    functions = [node for node in module.body if isinstance(node, ast.FunctionDef)]
    require([each.name for each in functions] == [path.stem, "wrong"], f"it must define {path.stem}, then wrong")
    reference = functions[0]
    parameters = reference.args.args
    require(reference.returns and all(each.annotation for each in parameters), f"{path.stem} needs type annotations")

    found = constants(module)
    public = listed(found, "PUBLIC", tuple, 2, 3)
    tests = [list(each) for each in public + listed(found, "HIDDEN", tuple, 8, 40) if isinstance(each, tuple)]
    for test in tests:
        require(len(test) == len(parameters) + 1, f"the test {tuple(test)} needs each argument, then the result")
    imports = [ast.unparse(node) + "\n" for node in module.body if isinstance(node, ast.Import | ast.ImportFrom)]
    solution = "".join(imports) + "\n" + (ast.get_source_segment(decode_source(source), reference) or "")
    topics = [str(topic) for topic in listed(found, "TOPICS", str, 1, 3)] if "TOPICS" in found else []
    require(all(topic.isalpha() and topic.islower() for topic in topics), "each of TOPICS is one lower-case word")
    paragraphs = "\n".join(line.strip() for line in statement.strip().splitlines()).split("\n\n")
    return Problem(
        id=path.stem,
        difficulty=path.parent.name,
        title=title.strip(),
        statement="\n".join(" ".join(paragraph.split("\n")) for paragraph in paragraphs),
        starter=f"def {path.stem}({ast.unparse(reference.args)}) -> {ast.unparse(reference.returns or module)}:\n    ",
        hints=[str(hint) for hint in listed(found, "HINTS", str, 2, 2)],
        any_order=found.get("ANY_ORDER") is True,
        inputs=[as_json(test[:-1]) for test in tests],
        expected=[as_json(test[-1]) for test in tests],
        public_tests=len(public),
        topics=topics,
        is_first_step=found.get("FIRST_STEP") is True,
        idea=str(found.get("IDEA", "")),
        solution=solution.lstrip(),
        source=ast.unparse(module),
    )


def read_all(folder: str) -> str:
    """JSON with the `problems`, and the `errors` that each name a file."""
    problems: dict[str, Problem] = {}
    errors = []
    for path in sorted(Path(folder).rglob("*.py")):
        try:
            require(path.stem not in problems, "another problem has the same name")
            problems[path.stem] = read(path)
        except (BrokenFileError, SyntaxError, TypeError, ValueError) as error:
            errors.append(f"{path.relative_to(folder)}: {error}")
    return json.dumps({"problems": [asdict(problem) for problem in problems.values()], "errors": errors})
