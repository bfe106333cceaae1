"""Spares the device names that it can do without: the 1,261st costs 7.7 KB of heap at once."""

import ast
import re
from collections import Counter
from functools import cache

from .strip import unparse

_LONGEST_NAMED_TEXT = 10  # the compiler makes a name of any text up to this long


def without_unused(modules: dict[str, str], libraries: set[str]) -> dict[str, str]:
    """Takes out of the libraries each class, function and constant that no module mentions."""
    names = sorted(libraries)
    used = set[str]().union(*(_words(modules[name]) for name in modules.keys() - libraries))
    own = {word for name in names for word in re.findall(r"\w+", modules[name])}
    pruned = _pruned(tuple(modules[name] for name in names), frozenset(used & own))
    return modules | dict(zip(names, pruned, strict=True))


def with_passing_texts(modules: dict[str, str], passing: set[str]) -> dict[str, str]:
    """Makes the short texts of passing modules leave with them, unless they are names anyway."""
    names = set[str]().union(*(_words(text, name not in passing) for name, text in modules.items()))
    return modules | {
        name: _wrapped(modules[name], _words(modules[name]) & names) for name in passing
    }


# These are cached, as each board's drive asks much the same.


@cache
def _pruned(sources: tuple[str, ...], used: frozenset[str]) -> list[str]:
    trees = [ast.parse(source) for source in sources]
    bodies = [n.body for tree in trees for n in ast.walk(tree) if isinstance(n, ast.ClassDef)]
    bodies += [tree.body for tree in trees]
    mentions = sum(map(_mentions, trees), Counter(used))
    while unused := [(body, n) for body in bodies for n in body if _is_unused(n, mentions)]:
        body, node = unused[-1]  # one at a time, since a class takes its members with it
        body.remove(node)
        mentions -= _mentions(node)
        bodies = [each for each in bodies if each is not getattr(node, "body", None)]
    return [unparse(tree) for tree in trees]


@cache
def _wrapped(source: str, names: frozenset[str]) -> str:
    return unparse(_InTuples(names).visit(ast.parse(source)))


@cache
def _words(source: str, texts: bool = True) -> frozenset[str]:
    return frozenset(_mentions(ast.parse(source), texts))


def _is_unused(node: ast.stmt, mentions: Counter[str]) -> bool:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return not node.name.startswith("__") and not mentions[node.name]
    return isinstance(node, ast.Assign) and all(
        isinstance(target, ast.Name) and not mentions[target.id] for target in node.targets
    )


def _mentions(tree: ast.AST, texts: bool = True) -> Counter[str]:
    found = Counter[str]()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            found[node.attr] += 1
            if node.attr == "setter":
                found[ast.unparse(node.value)] -= 1  # a property's own setter is no use of it
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            found[node.id] += 1
        elif isinstance(node, ast.alias):
            found[node.name] += 1
        elif texts and isinstance(node, ast.Constant) and isinstance(node.value, str):
            found[node.value] += 1
    return found


class _InTuples(ast.NodeTransformer):
    """A text in a constant tuple is an ordinary object."""

    def __init__(self, names: frozenset[str]) -> None:
        self._names = names

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        constant = all(isinstance(part, ast.Constant) for part in node.elts)
        return node if constant else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        text = node.value
        if not isinstance(text, str) or text in self._names:
            return node
        if not 0 < len(text.encode()) <= _LONGEST_NAMED_TEXT:
            return node
        return ast.Subscript(ast.Tuple([node]), ast.Constant(0))
