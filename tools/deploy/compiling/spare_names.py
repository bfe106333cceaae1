"""Finds the names that compiled modules can do without. No traceback ever shows one of them."""

import ast
from collections import Counter
from functools import cache
from types import CodeType


def private_fields(sources: dict[str, bytes]) -> dict[str, list[str]]:
    """For each module, the fields that no other can reach, so that all may use the same names.

    A module has none if a class of its own is another's base, as both would then fill one object.
    """
    modules = {path: _Classes(source) for path, source in sources.items()}
    mentions = Counter(word for source in sources.values() for word in _words(source)[1])
    bases = {base for module in modules.values() for base in module.bases - module.classes}
    return {
        path: [] if module.classes & bases else sorted(n for n in module.fields if mentions[n] == 1)
        for path, module in modules.items()
    }


@cache
class _Classes:
    def __init__(self, source: bytes) -> None:
        self.classes, self.bases, own, shown = set[str](), set[str](), set[str](), set[object]()
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Attribute):
                (own if getattr(node.value, "id", "") == "self" else shown).add(node.attr)
            elif isinstance(node, ast.ClassDef):
                self.classes.add(node.name)
                self.bases.update(ast.unparse(base).rpartition(".")[2] for base in node.bases)
            elif isinstance(node, ast.FunctionDef):
                shown.add(node.name)
            elif isinstance(node, ast.Constant):
                shown.add(node.value)
        self.fields = {name for name in own - shown if name[0] == "_" and name[:2] != "__"}


def unused_parameters(sources: dict[str, bytes]) -> set[str]:
    """A parameter's name is only there for a call by keyword. These stand nowhere else at all."""
    found = [_words(source) for source in sources.values()]
    return set[str]().union(*(own for own, _ in found)).difference(*(rest for _, rest in found))


@cache
def _words(source: bytes) -> tuple[set[str], set[str]]:
    """Its parameters, and all its other names and texts but for locals."""
    parameters, others = set[str](), set[str]()
    things: list[object] = [compile(source, "", "exec")]
    while things:
        thing = things.pop()
        if isinstance(thing, CodeType):
            parameters.update(thing.co_varnames[: thing.co_argcount + thing.co_kwonlyargcount])
            things += [thing.co_name, thing.co_names, thing.co_consts]
        elif isinstance(thing, tuple | frozenset):
            things += thing
        elif isinstance(thing, str):
            others.update([thing, *thing.split(".")])
    return parameters, others
