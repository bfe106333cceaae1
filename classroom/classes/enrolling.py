"""Changes who is in a class. A pupil keeps their number for good, and a refusal changes nothing."""

from typing import Literal, NamedTuple

from mathmaze_core.maze.levels import LEVELS

from ..files.errors import UserError
from .matching import known_in
from .numbering import free_ids, ids_as_listed
from .register.rows import clean
from .school_class import Member, SchoolClass

LONGEST_TITLE = 40
LONGEST_NAME = 200
_SAID = {"joined": "is new", "left": "has left", "back": "is back", "renamed": "was {}"}


class Change(NamedTuple):
    what: Literal["joined", "left", "back", "renamed"]
    number: int
    name: str | None
    was: str | None = None

    def said(self) -> str:
        return _SAID[self.what].format(self.was or "unnamed")

    def __str__(self) -> str:
        return f"{self.number} {self.name or '(no name)'} {self.said()}"


def enrol(klass: SchoolClass, names: dict[int, str], numbered: bool) -> list[Change]:
    """Makes the class that of a list. Unless it is `numbered`, its keys give only the order."""
    names = names if numbered else dict(enumerate(names.values(), 1))
    names = {place: _name(name) for place, name in names.items()}
    known = known_in(klass, names, numbered)
    new = {place: name for place, name in names.items() if place not in known}
    leaving = [one for one in klass.present if one.name and one not in known.values()]
    if leaving and len(new) > len(known):
        raise UserError(
            f"{len(new)} of the list's {len(names)} names are not in this class, so nothing is "
            "changed; give another class its own file, or correct a name with "
            "`mathmaze class --rename`",
            "other_children",
            (len(new), len(names)),
        )
    gone = [one for one in klass.pupils if one.left and one not in known.values()] + leaving
    # Before a class has any names, a list's order is that of the numbers that have been played.
    if numbered or not any(member.name for member in klass.pupils):
        ids = ids_as_listed(klass, known, new)
    else:
        ids = dict(zip(new, free_ids(klass, gone, len(new)), strict=True))
    changes = [change for one in leaving for change in mark_left(klass, one.number)]
    for place, member in known.items():
        changes += bring_back(klass, member.number) + rename(klass, member.number, names[place])
    return changes + [_join(klass, ids[place], name) for place, name in new.items()]


def _join(klass: SchoolClass, pupil: int, name: str) -> Change:
    member = klass.everyone.setdefault(pupil, Member(pupil))
    member.name, member.left = name, False
    return Change("joined", member.number, name)


def add(klass: SchoolClass, name: str) -> list[Change]:
    [pupil] = free_ids(klass, [member for member in klass.pupils if member.left], 1)
    return [_join(klass, pupil, _name(name))]


def rename(klass: SchoolClass, number: int, name: str) -> list[Change]:
    member, name = klass.member(number), _name(name)
    was, member.name = member.name, name
    return [Change("renamed", number, name, was)] * (was != name)


def mark_left(klass: SchoolClass, number: int) -> list[Change]:
    member = klass.member(number)
    was, member.left = member.left, True
    return [Change("left", number, member.name)] * (not was)


def bring_back(klass: SchoolClass, number: int) -> list[Change]:
    member = klass.member(number)
    was, member.left = member.left, False
    return [Change("back", number, member.name)] * was


def set_level(klass: SchoolClass, number: int, level: int) -> None:
    """0 leaves it to the report's advice again."""
    if level and level not in LEVELS:
        raise UserError(f"there is no level {level}; choose from 1 to {len(LEVELS)}, or 0 for none")
    klass.member(number).level = level


def set_title(klass: SchoolClass, title: str) -> None:
    if len(clean(title)) > LONGEST_TITLE:
        raise UserError(
            f"a title has at most {LONGEST_TITLE} letters", "class_title_too_long", (LONGEST_TITLE,)
        )
    klass.title = clean(title)


def _name(typed: str) -> str:
    name = clean(typed)
    if not 0 < len(name) <= LONGEST_NAME:
        raise UserError(f"a name has from 1 to {LONGEST_NAME} letters", "bad_name", (LONGEST_NAME,))
    return name
