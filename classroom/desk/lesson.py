"""The lesson that a teacher has chosen for a class, which its file keeps."""

from typing import Any

from mathmaze_core.play.modes import MODES, WHOLE_CLASS, mode_named
from mathmaze_core.settings.table import DEFAULT, ROWS, VALUES

from ..classes.school_class import SchoolClass

Settings = dict[str, int | str]

# One for each grade.
PRESETS: list[Settings] = [
    {"mode": "together", "level": 1, "version": "any", "aids": 1},
    {"mode": "turns", "level": 2, "version": "green", "aids": 0},
    {"mode": "race", "level": 3, "version": "full", "aids": 0},
    {"mode": "race", "level": 5, "version": "full", "aids": 0},
]
_OFFERED = (
    *("mode", "level", "version", "language", "win", "answer_seconds", "reshuffle", "robot"),
    *("passcode", "aids", "strict", "sound", "lock"),
)


def form(languages: list[str]) -> list[dict[str, Any]]:
    """The settings that the desk offers, each with its choices. One with none is typed."""
    special = {
        "mode": [mode for mode in MODES if not mode_named(mode).has(WHOLE_CLASS)],
        "language": languages,
        "passcode": [],
    }
    return [{"key": key, "choices": special.get(key, list(ROWS[key][VALUES]))} for key in _OFFERED]


def lesson_of(klass: SchoolClass) -> Settings:
    """The `code` is the sheets' and the projector's. Only with `same_code` do devices get it."""
    usual = {key: value for key in _OFFERED if (value := ROWS[key][DEFAULT]) is not None}
    ours = {"language": "en", "passcode": "", "lock": 1, "code": 1, "same_code": 0}
    return {**usual, **ours, **klass.desk.get("lesson", {})}


def for_devices(lesson: Settings) -> Settings:
    """The lesson as the keys of a settings.toml."""
    keys = [*_OFFERED, "code"] if lesson["same_code"] else _OFFERED
    return {key: lesson[key] for key in keys if lesson[key] != ""}
