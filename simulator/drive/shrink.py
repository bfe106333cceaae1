"""Spares the device's heap the names that it does not need: it keeps every name it has read.

`const` would do half of this, but the core may not import it, and it stops at a module's edge.
"""

import ast
import builtins
import itertools
import string

from .names import absolute


def shrink(sources: dict[str, str]) -> dict[str, str]:
    """Takes and gives stripped sources by module name, a package's as `package.__init__`."""
    trees = {name: ast.parse(source) for name, source in sources.items()}
    numbers = {name: _take_numbers(tree) for name, tree in trees.items()}
    keywords = {n.arg for t in trees.values() for n in ast.walk(t) if isinstance(n, ast.keyword)}
    emptied = {name for name, tree in trees.items() if numbers[name] and not tree.body}
    classes = [n for tree in trees.values() for n in tree.body if isinstance(n, ast.ClassDef)]
    bases = {ast.unparse(base) for each in classes for base in each.bases}
    for each in classes:
        if each.name not in bases:
            _shorten_fields(each)
    for name, tree in trees.items():
        _Inliner(name, numbers, emptied).visit(tree)
        _shorten_locals(tree, keywords)
    return {name: ast.unparse(tree) for name, tree in trees.items() if name not in emptied}


def shrink_library(source: str) -> str:
    """Leaves every name that another program could use, arguments included."""
    tree = ast.parse(source)
    _shorten_locals(tree, {n.arg for n in ast.walk(tree) if isinstance(n, ast.arg)})
    return ast.unparse(tree)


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
        number = self._known.get(ast.unparse(node))
        return (
            self.generic_visit(node) if number is None else ast.parse(str(number), mode="eval").body
        )

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return self.visit_Name(node)


def _shorten_locals(tree: ast.Module, keywords: set[str | None]) -> None:
    """A traceback names only files and functions, so it reads the same."""
    kept = keywords | set(dir(builtins)) | {"self"}
    functions = []
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            functions += [part for part in node.body if isinstance(part, ast.FunctionDef)]
        elif isinstance(node, ast.FunctionDef):
            functions.append(node)
        kept |= _bound_outside_functions(node)
    for function in functions:
        nodes = list(ast.walk(function))
        bound = [n.arg for n in nodes if isinstance(n, ast.arg)]
        bound += [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
        imported = {n.asname or n.name for n in nodes if isinstance(n, ast.alias)}
        caught = {n.name for n in nodes if isinstance(n, ast.ExceptHandler)}
        taken = kept | imported | caught
        letters = (a + b for a, b in itertools.product(("", "_"), string.ascii_lowercase))
        free = (name for name in letters if name not in taken)
        short = {name: next(free) for name in dict.fromkeys(bound) if name not in taken}
        for part in nodes:
            if isinstance(part, ast.arg):
                part.arg = short.get(part.arg, part.arg)
            elif isinstance(part, ast.Name):
                part.id = short.get(part.id, part.id)


def _shorten_fields(node: ast.ClassDef) -> None:
    """Private fields only, in a class that has no subclass to clash with."""
    uses = [n for n in ast.walk(node) if isinstance(n, ast.Attribute) and n.attr[0] == "_"]
    fields = dict.fromkeys(n.attr for n in uses if isinstance(n.ctx, ast.Store))
    short = dict(zip(fields, ("_" + letter for letter in string.ascii_letters), strict=False))
    for use in uses:
        use.attr = short.get(use.attr, use.attr)


def _bound_outside_functions(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.ClassDef | ast.FunctionDef):
        return {node.name}
    names = {n.id for n in ast.walk(node) if isinstance(n, ast.Name)}
    return names | {n.asname or n.name for n in ast.walk(node) if isinstance(n, ast.alias)}
