"""Finds the parameters whose names compiled modules can do without."""

from functools import cache
from types import CodeType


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
