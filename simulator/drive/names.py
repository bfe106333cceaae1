"""Lists every name of a drive in one module, which the handheld loads while its heap is whole.

CircuitPython keeps each name that it has met, in pools that double. After long play no piece of
the heap is large enough for the next pool, so all of them are taken at power-on.
"""

import ast
import keyword
from collections.abc import Iterable, Iterator
from functools import cache

MODULE = "mathmaze_ui.names"
_LONGEST_KEPT_TEXT = 10  # longer texts are ordinary objects
_FIRST_FULL = 1260
# Names that the firmware has already take no place. They outnumber the few that are not listed,
# such as the files' paths, so a list that ends before a pool is full never opens the next.
_MOST_BUILT_IN = 400


def names_module(sources: dict[str, str]) -> str:
    """Source that mentions each name, in a function that is never called."""
    names = sorted({name for source in sources.values() for name in names_in(source)})
    names += [f"_{number:x}" for number in range(_padding(len(names)))]
    plain = [name for name in names if name.isidentifier() and name.isascii()]
    plain = [name for name in plain if not keyword.iskeyword(name)]
    texts = [repr(name) for name in sorted(set(names) - set(plain))]
    lines = [f"_.{'.'.join(row)}" for row in _rows(plain)]
    lines += [f"_({', '.join(row)})" for row in _rows(texts)]
    lines += [
        f"import {module.removesuffix('.__init__')}" for module in sorted(sources) if "." in module
    ]
    return "def _():\n" + "".join(f" {line}\n" for line in lines)


@cache
def names_in(source: str) -> frozenset[str]:
    return frozenset(_names_in(source))


def _names_in(source: str) -> Iterator[str]:
    """What its compiled form names: all but the locals."""
    tree = ast.parse(source)
    yield from _bound_by_assignment(tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.arg | ast.keyword) and node.arg:
            yield node.arg
        elif isinstance(node, ast.alias):
            yield from [*node.name.split("."), *filter(None, [node.asname])]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from [node.value] * (len(node.value.encode()) <= _LONGEST_KEPT_TEXT)


def _bound_by_assignment(scope: ast.AST) -> Iterator[str]:
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif not isinstance(node, ast.FunctionDef | ast.comprehension):
            yield from _bound_by_assignment(node)


def _padding(count: int) -> int:
    """Spare names that open the next pool, if play might just reach it."""
    full = _FIRST_FULL
    while count >= full + _MOST_BUILT_IN:
        full = 2 * full + 20
    return full + _MOST_BUILT_IN - count if count > full else 0


def _rows(items: list[str]) -> Iterable[list[str]]:
    return (items[start : start + 20] for start in range(0, len(items), 20))
