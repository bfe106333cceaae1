"""Makes or changes a class, and prints its list with what has changed.

A pupil keeps their number for good. A new list is matched by name: a newcomer gets an unused
number, and whoever is missing has left.
"""

import argparse
import json
import sys
from pathlib import Path

from classroom.classes import class_file, enrolling
from classroom.classes.changing import changing
from classroom.classes.enrolling import Change
from classroom.classes.school_class import SchoolClass
from classroom.files.errors import UserError
from mathmaze_core.pupils.life import MOST_PUPILS

from .. import flags, register

EXAMPLE = 'mathmaze class 2b.json --title "2b" --names register.xlsx'
_NUMBER = flags.whole_number(1, MOST_PUPILS)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="the class file; it is made if there is none")
    add("--title", metavar="T", help="what the children see, such as 2b")
    register.add_flags(parser)
    again = {"action": "append", "default": []}
    add("--rename", nargs=2, metavar=("N", "NAME"), help="correct pupil N's name", **again)  # type: ignore[arg-type]
    add("--left", type=_NUMBER, metavar="N", help="pupil N has left; the record is kept", **again)  # type: ignore[arg-type]
    add("--level", nargs=2, metavar=("N", "L"), help="set pupil N's level; 0 unsets it", **again)  # type: ignore[arg-type]
    flags.add_json(parser)


def run(given: argparse.Namespace) -> int:
    listed = register.read(given)
    changes: list[Change] = []
    if not (listed or given.title is not None or given.file.exists()):
        raise UserError(f"there is no class file at {given.file}; make one with --title or --names")
    if listed or given.title is not None or given.rename or given.left or given.level:
        with changing(given.file) as klass:
            if given.title is not None:
                enrolling.set_title(klass, given.title)
            # These come first, so that they can settle a list that would be refused.
            for number, name in given.rename:
                changes += enrolling.rename(klass, _number(number), name)
            for number in given.left:
                changes += enrolling.mark_left(klass, number)
            if listed:
                changes += enrolling.enrol(klass, listed.names, listed.numbered)
            for number, level in given.level:
                enrolling.set_level(klass, _number(number), _number(level))
            if back := [one for one in changes if one.what == "back" and one.number in given.left]:
                raise UserError(f"--left {back[0].number}, but the list still has {back[0].name}")
    else:
        klass = class_file.load(given.file)
    if given.json:
        for change in changes:
            print(change, file=sys.stderr)
    print(_as_json(klass) if given.json else _as_text(klass, changes))
    return 0


def _number(typed: str) -> int:
    if not typed.strip().isdecimal() or len(typed) > 9:
        raise UserError(f"{typed!r} is not a number; see `mathmaze class --help`")
    return int(typed)


def _as_json(klass: SchoolClass) -> str:
    pupils = [{"pupil": one.number, "name": one.name, "left": one.left} for one in klass.pupils]
    return json.dumps({"title": klass.title or None, "pupils": pupils})


def _as_text(klass: SchoolClass, changes: list[Change]) -> str:
    lines = [f"{klass.title or 'A class with no title'}: pupils: {len(klass.present)}"]
    for member in klass.pupils:
        notes = [
            change.said() if change.name == member.name else f"{change.name} {change.said()}"
            for change in changes
            if change.number == member.number
        ]
        notes += ["left"] * (member.left and not notes)
        notes += [f"level {member.level}"] * bool(member.level)
        noted = f"  ({'; '.join(notes)})" if notes else ""
        lines.append(f"{member.number:>3} {member.name or '(no name)'}{noted}")
    return "\n".join(lines)
