"""Gives the game's own fields, functions and constants a few short names between them.

A handheld keeps every name that it meets, for good, and the game's would fill a quarter of its
heap. Two may share a short one if no object and no module has both. `--source` keeps them all.
"""

import ast
import builtins
import io
import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import count

_OURS = ("lib/mathmaze_ui/", "mathmaze_core/")
_DISPLAY = ("displayio", "terminalio", "adafruit_")
_NATIVE = (str, bytes, bytearray, memoryview, int, list, dict, set, range, OSError, io.BytesIO)
# Bitmap.fill, and what CircuitPython's own types have beyond these.
_NOT_OURS = {"fill", "send", "throw"}.union(*map(dir, (*_NATIVE, builtins, os, sys)))


def short_names(sources: dict[str, bytes]) -> dict[str, str]:
    """Takes a drive's modules by their paths."""
    return _worked_out(tuple(sorted(sources.items())))


@cache
class _Uses:
    """What one module does with names. Most modules are the same on every board."""

    def __init__(self, path: str, source: bytes) -> None:
        self.kept, self.anywhere, self.bound = set[str](), set[str](), set[str]()
        self.classes: list[tuple[str, set[str], set[str]]] = []  # a name, bases and members
        tree = ast.parse(source)
        if not _is_ours(path, tree):
            self.kept.update(word for node in ast.walk(tree) for word in _words(node))
            return
        self.bound.update(name for node in tree.body for name in _bound(node))
        for node in ast.walk(tree):
            self.kept.update(_must_stay(node))
            if _is_stored(node) and not _is_own(node):
                self.anywhere.update(_words(node))  # nobody knows what object that is
            elif isinstance(node, ast.ClassDef):
                bases = {ast.unparse(base).rpartition(".")[2] for base in node.bases}
                members = {name for line in node.body for name in _bound(line)}
                own = filter(_is_own, filter(_is_stored, ast.walk(node)))
                members.update(_read_in_body(node), *map(_words, own))
                self.classes.append((node.name, bases, members))


@cache
def _worked_out(sources: tuple[tuple[str, bytes], ...]) -> dict[str, str]:
    modules = [_Uses(*source) for source in sources]
    kept = _NOT_OURS.union(*(module.kept for module in modules))
    anywhere = set[str]().union(*(module.anywhere for module in modules))
    spaces = [module.bound for module in modules]  # each of one module or one kind of object
    members, bases = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
    for name, above, own in (kind for module in modules for kind in module.classes):
        bases[name] |= above
        members[name] |= own

    def inherited(name: str, seen: frozenset[str] = frozenset()) -> set[str]:
        above = [inherited(base, seen | {name}) for base in bases[name] - seen]
        return members[name].union(*above)

    spaces += [inherited(name) for name in list(members)]
    return _shared(anywhere.union(*spaces) - kept, anywhere, spaces)


def _shared(names: set[str], anywhere: set[str], spaces: list[set[str]]) -> dict[str, str]:
    numbers: dict[str, int] = {}
    for name in sorted(names, key=lambda name: (name not in anywhere, name)):
        near = names if name in anywhere else anywhere.union(*(s for s in spaces if name in s))
        taken = {numbers.get(other) for other in near}
        numbers[name] = next(number for number in count() if number not in taken)
    return {name: f"_{number}" for name, number in numbers.items()}


def _is_ours(path: str, tree: ast.Module) -> bool:
    """The boards' contract is not, nor is a module that meets a library's objects."""
    imported = [word for node in ast.walk(tree) for word in _imported(node)]
    outside = path.endswith("/board.py") or any(word.startswith(_DISPLAY) for word in imported)
    return path.startswith(_OURS) and not outside


def _must_stay(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Constant | ast.keyword):
        yield from _words(node)
    elif isinstance(node, ast.FunctionDef) and node.name.startswith("__"):
        yield node.name
    for module in _imported(node):
        yield from module.split(".")
    if isinstance(node, ast.ImportFrom) and not (node.module or "").startswith("mathmaze_"):
        yield from (alias.name for alias in node.names)


def _imported(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    return [node.module or ""] if isinstance(node, ast.ImportFrom) else []


def _bound(line: ast.stmt) -> Iterator[str]:
    """The names that a line of a module or a class gives a meaning."""
    if isinstance(line, ast.FunctionDef | ast.ClassDef):
        yield line.name
        return
    for node in ast.walk(line):
        if isinstance(node, ast.alias):
            yield node.asname or node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


def _read_in_body(kind: ast.ClassDef) -> Iterator[str]:
    """A class's body looks among the class's own names first, even for a global."""
    for line in kind.body:
        parts = [line.args, *line.decorator_list] if isinstance(line, ast.FunctionDef) else [line]
        yield from (n.id for part in parts for n in ast.walk(part) if isinstance(n, ast.Name))


def _is_stored(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)


def _is_own(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"


def _words(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Constant):
        return node.value.split(".") if isinstance(node.value, str) else []
    fields = ("id", "attr", "name", "asname") + ("arg",) * isinstance(node, ast.keyword)
    return [word for field in fields if isinstance(word := getattr(node, field, None), str)]
