"""Adds what the `report` command has read to the class file, and says what each source brought."""

import sys
from contextlib import nullcontext
from datetime import date
from pathlib import Path

from mathmaze_core.pupils.ids import UNTITLED

from ..classes import class_file
from ..classes.changing import changing
from ..classes.enrolling import Change, enrol
from ..classes.school_class import SchoolClass
from ..files.errors import warn
from .reply import Found
from .taking import Taken, take

_FAULTS = {
    "damaged": "a reply in it is damaged (its checksum is wrong, or it is not a handheld's)",
    "cut": "a reply in it is cut short",
    "newer": "it comes from a newer Math Maze; update this one",
}


def update(
    path: Path,
    results: dict[str, Found | str],
    register: tuple[dict[int, str], bool] | None,
    day: date,
    untitled: bool = False,
) -> tuple[SchoolClass, list[str]]:
    """The class, and the sources that failed. The file is written only if something is new."""
    found = {name: one for name, one in results.items() if not isinstance(one, str) and one.replies}
    changes: list[Change] = []
    marks = {book.mark for one in found.values() for reply in one.replies for book in reply.books}
    # A new file's class could own none of a handed class's books.
    writes = register or (found and (path.exists() or not marks or UNTITLED in marks))
    with changing(path) if writes else nullcontext(_as_it_is(path)) as klass:
        if register:
            changes = enrol(klass, *register)
        taken = {
            name: take(klass, one.replies, day, untitled or None) for name, one in found.items()
        }
    for change in changes:
        _tell(change)
    failed = []
    for name, result in results.items():
        if name in taken and (taken[name].own or not taken[name].others):
            _tell_taken(name, taken[name])
        if failure := _failure(result, taken.get(name)):
            _tell(f"{name}: FAILED: {failure}")
            failed.append(name)
    if writes:
        _tell(f"The class file is {path}.")
    return klass, failed


def _as_it_is(path: Path) -> SchoolClass:
    return class_file.load(path) if path.exists() else SchoolClass()


def _failure(result: Found | str, taken: Taken | None) -> str:
    if isinstance(result, str):
        return result
    if result.faults:
        again = "" if "newer" in result.faults else "; save the records again"
        return "; ".join(_FAULTS[fault] for fault in dict.fromkeys(result.faults)) + again
    if taken and taken.others and not taken.own:
        return f"it holds only the records of {_others(taken)}"
    return ""


def _others(taken: Taken) -> str:
    handed = [title for mark, title in taken.others.items() if mark != UNTITLED]
    titled = ", ".join(f'"{title}"' if title else "with no title" for title in handed)
    parts = [f"another class, {titled}; give that class's file with --class"] * bool(titled)
    if UNTITLED in taken.others:
        parts.append(
            "a class with no title; give its file with --class, or add --untitled if "
            "MATHMAZE_CLASS_SIZE was set there for this class"
        )
    return "; and of ".join(parts)


def _tell_taken(name: str, taken: Taken) -> None:
    _tell(f"{name}: pupils: {len(taken.pupils)}, new answers: {taken.answers}")
    if taken.others:
        _tell(f"{name}: it also holds the records of {_others(taken)}")
    if taken.full:
        warn(f"{name}: a record is full, and counts no more; deploy with --class to empty it")
    if taken.missed:
        warn(
            f"{name}: it is full, and had no room for {taken.missed} answers; read each class "
            "on it, and then deploy with --class to empty it"
        )
    if taken.unsure:
        warn(
            f"{name}: {taken.unsure} answers are not counted, since their numbers have had two "
            "pupils and it does not say which played; deploy with --class"
        )


def _tell(line: object) -> None:
    print(line, file=sys.stderr)
