"""Reads code that mixes tabs with spaces as the editor shows it."""

import ast
import re

TAB_WIDTH = 4


def with_tabs_mended(code: str, filename: str) -> str:
    """Code that Python takes as it is stays as it is, and so does every string."""
    if "\t" not in code:
        return code
    try:
        ast.parse(code, filename)
        return code
    except IndentationError:
        lines = code.split("\n")
    mended = [re.sub(r"^[ \t]+", lambda indent: indent[0].expandtabs(TAB_WIDTH), line) for line in lines]
    for node in ast.walk(ast.parse("\n".join(mended), filename)):
        if isinstance(node, ast.Constant | ast.JoinedStr):
            later_lines = slice(node.lineno, node.end_lineno)
            mended[later_lines] = lines[later_lines]
    return "\n".join(mended)
