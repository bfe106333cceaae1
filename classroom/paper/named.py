"""A class set of sheets: each pupil's has their name and picture, and is at their own level."""

from dataclasses import replace
from pathlib import Path

from ..classes import class_file
from ..files.errors import UserError, warn
from ..report.levels import advice_for
from ..report.pupils import Pupil, pupils_of
from ..report.wording import Wording
from . import font
from .lesson import Lesson
from .sheet import Sheet


def levels(path: Path, newcomers: int | None) -> list[tuple[Pupil, int]]:
    pupils = pupils_of(class_file.load(path))
    if not pupils:
        raise UserError(f"{path} has no pupils yet; add them with `mathmaze report --names FILE`")
    advice = advice_for(pupils, newcomers)
    return [(pupil, advice[pupil.number].level) for pupil in pupils]


def sheets(
    pupils: list[tuple[Pupil, int]], lesson: Lesson, codes: list[int], language: str
) -> tuple[list[Sheet], list[Sheet]]:
    """The pupils' sheets, and those for the key, which needs each level only once."""
    plain = {
        level: [replace(lesson, level=level).sheet(code) for code in codes]
        for level in sorted({level for _, level in pupils})
    }
    say, named = Wording(language), []
    for pupil, level in pupils:
        name = _printable(pupil, say)
        named += [replace(sheet, name=name, pupil=pupil.number) for sheet in plain[level]]
    return named, [sheet for of_level in plain.values() for sheet in of_level]


def _printable(pupil: Pupil, say: Wording) -> str:
    """One name that the font lacks must not cost the class its sheets."""
    name = font.composed(say.name(pupil))
    if font.lacking(name):
        warn(f"the font cannot print {name}, so that sheet has only the number {pupil.number}")
        return say("pupil", number=pupil.number)
    return name
