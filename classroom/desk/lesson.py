"""The lesson that a teacher has chosen for a class, which its file keeps."""

from typing import Any

from mathmaze_core.maze.topics import SUMS
from mathmaze_core.play.modes import MODES, WHOLE_CLASS, mode_named
from mathmaze_core.settings.table import DEFAULT, ROWS, VALUES

from ..classes.school_class import SchoolClass

Settings = dict[str, int | str]


def _preset(mode: str, topic: str, level: int = 2, version: str = "full") -> Settings:
    aids = int(mode == "together")
    return {"mode": mode, "topic": topic, "level": level, "version": version, "aids": aids}


# For each grade, what a year there goes through.
PRESETS = [
    [
        _preset("together", "first", 1),
        _preset("together", SUMS, 1, "any"),
        _preset("turns", SUMS, 2, "green"),
    ],
    [
        _preset("turns", SUMS, 2),
        _preset("race", SUMS, 3),
        _preset("race", "tens"),
        _preset("race", SUMS, 5),
        _preset("turns", "times-5"),
    ],
    [_preset("race", "times", 5), _preset("turns", "divide", 5), _preset("race", "hundreds", 5)],
    [_preset("race", "divide", 5), _preset("race", "hundreds", 5), _preset("race", "times", 5)],
]
_OFFERED = (
    *("mode", "topic", "level", "version", "language", "win", "answer_seconds", "reshuffle"),
    *("robot", "passcode", "aids", "strict", "sound", "lock"),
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
    """The `code` is the sheets' and the projector's. Only with `same_code` do devices get it.

    `puzzles` is the text of her own, which is kept even while `own` is off.
    """
    usual = {key: value for key in _OFFERED if (value := ROWS[key][DEFAULT]) is not None}
    ours = {"language": "en", "passcode": "", "lock": 1, "code": 1, "same_code": 0}
    ours |= {"grade": 0, "own": 0, "puzzles": ""}
    return {**usual, **ours, **klass.desk.get("lesson", {})}


def for_devices(lesson: Settings) -> Settings:
    """The lesson as the keys of a settings.toml."""
    keys = [*_OFFERED, "code"] if lesson["same_code"] else _OFFERED
    return {key: lesson[key] for key in keys if lesson[key] != ""}


def own_set(lesson: Settings) -> bytes:
    from ..puzzles.own.review import packed_set  # the desk is ready sooner without the solvers

    return packed_set(str(lesson["puzzles"])) if lesson.get("own") else b""
