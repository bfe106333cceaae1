"""Finds out who on a new list of names is already in the class."""

import re
from collections.abc import Callable

from ..files.errors import UserError
from .school_class import Member, SchoolClass

_APOSTROPHES = str.maketrans("\u2019\u02bc\u2018`", "''''")


def spelling(name: str | None) -> tuple[str, ...]:
    """What stays the same when a name is typed again."""
    return tuple(
        re.findall(r"[^\s,.\-\u2010-\u2014]+", (name or "").casefold().translate(_APOSTROPHES))
    )


def _in_any_order(name: str | None) -> tuple[str, ...]:
    return tuple(sorted(spelling(name)))


def known_in(klass: SchoolClass, names: dict[int, str], numbered: bool) -> dict[int, Member]:
    """The members whom the list names, by its keys. Raises UserError rather than guess."""
    known: dict[int, Member] = {}
    named = [member for member in klass.pupils if member.name]
    for member in named if numbered else ():
        if _in_any_order(names.get(member.number)) == _in_any_order(member.name):
            known[member.number] = member
    # A child who is here comes before a leaver of the same name.
    for left in (False, True):
        for key in (spelling, _in_any_order):
            free = [one for one in named if one.left == left and one not in known.values()]
            unknown = {place: name for place, name in names.items() if place not in known}
            known |= _pair_off(free, unknown, key)
    return known


def _pair_off(
    members: list[Member], names: dict[int, str], key: Callable[[str | None], tuple[str, ...]]
) -> dict[int, Member]:
    pairs: dict[int, Member] = {}
    for same in dict.fromkeys(map(key, names.values())):
        places = [place for place, name in names.items() if key(name) == same]
        namesakes = [member for member in members if key(member.name) == same]
        if len(namesakes) > len(places):
            name, numbers = names[places[0]], " and ".join(str(one.number) for one in namesakes)
            raise UserError(
                f"pupils {numbers} are both called {name}, and the list does not say which it "
                "means; first give them different names with `mathmaze class --rename`, or mark "
                "one with --left",
                "namesakes",
                (name, numbers),
            )
        pairs |= zip(places, namesakes, strict=False)
    return pairs
