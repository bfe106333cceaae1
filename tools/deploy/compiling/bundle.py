"""Joins modules into their homes, and points imports there."""

import ast
import builtins
from graphlib import TopologicalSorter

from .imports import absolute, at_once, imports
from .strip import source_of, unparse


def bundle(sources: dict[str, str], homes: dict[str, str]) -> dict[str, str]:
    """Takes and gives sources by module name."""
    joined: dict[str, list[str]] = {}
    meanings: dict[tuple[str, str], str] = {}
    for name in [*homes, *sorted(sources.keys() - homes.keys())]:
        home = homes.get(name, name)
        lines = joined.setdefault(home, [])
        if "__file__" in sources[name] and home.rpartition(".")[0] != name.rpartition(".")[0]:
            raise ValueError(f"{name} uses __file__, but is joined into {home}")
        for node in ast.parse(relink(sources[name], name, homes)).body:
            bound = _bound(node, name)
            if isinstance(node, ast.ImportFrom):
                # What an earlier part has imported need not be imported again.
                node.names = [n for n in node.names if (home, n.asname or n.name) not in meanings]
            if not isinstance(node, ast.ImportFrom) or node.names:
                lines.append(source_of(node))
            for own, meaning in bound.items():
                other = meanings.setdefault((home, own), meaning)
                if other != meaning or (name in homes and hasattr(builtins, own)):
                    raise ValueError(f"{name} is joined into {home}, where {own} means {other}")
    modules = {home: "\n".join([*lines, ""]) for home, lines in joined.items()}
    # Raises if the joining has made a circle of imports.
    TopologicalSorter({n: set(imports(at_once(s), "")) for n, s in modules.items()}).prepare()
    return modules


def relink(source: str, module: str, homes: dict[str, str]) -> str:
    return unparse(_Linker(module, homes).visit(ast.parse(source)))


class _Linker(ast.NodeTransformer):
    def __init__(self, module: str, homes: dict[str, str]) -> None:
        self._module = module
        self._homes = homes

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        source = absolute(node, self._module.rpartition(".")[0])
        home, lines, members = self._homes.get(source, source), [], []
        for alias in node.names:
            called, module = alias.asname or alias.name, f"{source}.{alias.name}"
            if module in self._homes:
                lines.append(f"{called} = __import__({self._homes[module]!r}, None, None, ('_',))")
            elif home != self._homes.get(self._module):
                members.append(alias)
            elif alias.asname:
                lines.append(f"{called} = {alias.name}")
        kept: list[ast.stmt] = [ast.ImportFrom(home, members, 0)] if members else []
        return kept + ast.parse("\n".join(lines)).body


def _bound(node: ast.stmt, module: str) -> dict[str, str]:
    """The names that a statement binds, each with what it then stands for."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        source = getattr(node, "module", "")
        return {alias.asname or alias.name: f"{source}.{alias.name}" for alias in node.names}
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name: f"{module}.{node.name}"}
    targets = node.targets if isinstance(node, ast.Assign) else [node]
    parts = [part for target in targets for part in ast.walk(target)]
    names = [n.id for n in parts if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    if isinstance(node, ast.Assign) and ast.unparse(node.value).startswith("__import__("):
        return dict.fromkeys(names, ast.unparse(node.value))
    return {name: f"{module}.{name}" for name in names}
