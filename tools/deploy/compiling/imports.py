"""Reads what a module imports."""

import ast
from collections.abc import Iterator
from functools import cache


def absolute(node: ast.ImportFrom, package: str) -> str:
    """The full name of the module after `from`, in a module of that package."""
    parts = package.split(".")
    above = parts[: len(parts) + 1 - node.level] if node.level else []
    return ".".join(filter(None, [*above, node.module]))


def imports(source: str, package: str) -> Iterator[str]:
    """The full name of everything that the source imports, a module's members included."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield absolute(node, package)
            yield from (f"{absolute(node, package)}.{alias.name}" for alias in node.names)


@cache
def at_once(source: str) -> str:
    """The part of the source whose imports run when it is loaded."""
    body = ast.parse(source).body
    return "\n".join(ast.unparse(n) for n in body if isinstance(n, ast.Import | ast.ImportFrom))
