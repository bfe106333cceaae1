"""Writes each constant's value in its place: the device keeps every name it reads.

`const` would do half of this, but the core may not import it, and it stops at a module's edge.
"""

import ast

from .imports import absolute
from .strip import unparse


class Constants:
    def __init__(self, sources: dict[str, str]) -> None:
        """Takes stripped sources by module name, a package's as `package.__init__`."""
        trees = {name: ast.parse(source) for name, source in sources.items()}
        self._numbers = {name: _take_numbers(tree) for name, tree in trees.items()}
        self.emptied = {name for name, tree in trees.items() if not tree.body}

    def inlined(self, source: str, module: str) -> str:
        tree = ast.parse(source)
        numbers = self._numbers | {module: _take_numbers(tree) if module in self._numbers else {}}
        tree = _Inliner(module, numbers, self.emptied).visit(tree)
        return unparse(_OwnLiterals().visit(tree))


class _OwnLiterals(ast.NodeTransformer):
    """Inlines a private text or tuple too. In one module, the compiler keeps equal ones once."""

    def visit_Module(self, node: ast.Module) -> ast.AST:
        self._values: dict[str, ast.expr] = {}
        for line in [line for line in node.body if isinstance(line, ast.Assign)]:
            name, value = ast.unparse(line.targets[0]), self.visit(line.value)
            plain = (ast.Constant, ast.Tuple, ast.Load)
            literal = all(isinstance(part, plain) for part in ast.walk(value))
            if literal and name.isupper() and name[0] == "_":
                self._values[name] = value
                node.body.remove(line)
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._values.get(node.id, node)


def _take_numbers(tree: ast.Module) -> dict[str, int]:
    """Removes each `NAME = whole number` from a module."""
    numbers = {}
    for node in list(tree.body):
        if isinstance(node, ast.Assign) and (name := ast.unparse(node.targets[0])).isupper():
            text = ast.unparse(node.value)
            if text.removeprefix("-").isdigit():
                numbers[name] = int(text)
                tree.body.remove(node)
    return numbers


class _Inliner(ast.NodeTransformer):
    def __init__(self, module: str, numbers: dict[str, dict[str, int]], emptied: set[str]) -> None:
        self._package = module.rpartition(".")[0]
        self._numbers = numbers
        self._emptied = emptied
        self._known = dict(numbers[module])  # by what the source calls them: "UP", "marks.TICK"

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        source = absolute(node, self._package)
        for alias in list(node.names):
            called, module = alias.asname or alias.name, f"{source}.{alias.name}"
            for name, number in self._numbers.get(module, {}).items():
                self._known[f"{called}.{name}"] = number
            if alias.name in self._numbers.get(source, {}):
                self._known[called] = self._numbers[source][alias.name]
            if called in self._known or module in self._emptied:
                node.names.remove(alias)
        return node if node.names else None

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.AST:
        if isinstance(node, ast.Name):
            number = self._known.get(node.id)
        else:
            number = self._known.get(f"{getattr(node.value, 'id', '')}.{node.attr}")
        return (
            self.generic_visit(node) if number is None else ast.parse(str(number), mode="eval").body
        )

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return self.visit_Name(node)
