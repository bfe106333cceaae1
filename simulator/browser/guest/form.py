"""The teacher's form, from the core's table of settings and the flags of `play`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from classroom.links.address import address
from mathmaze_core.settings.table import DEFAULT, KEY, NOBODY, ROWS, TABLE, WHO

from ...hosting import launch

if TYPE_CHECKING:
    from mathmaze_core.settings.in_force import Settings

    from .opening import Opening

_LONGEST_LIST = 21
# The rest are folded away.
_FIRST = ["language", "mode", "topic", "level", "code", "lock", "passcode"]
_NOT_ASKED = ("start", "seed")
_FLAGS = sorted([name for name in launch.FLAGS if name not in ROWS and name not in _NOT_ASKED])
NAMES = _FIRST + [row[KEY] for row in TABLE if row[KEY] not in _FIRST] + _FLAGS


def filled(
    typed: dict[str, str], settings: Settings, built_in: dict[str, Any], opening: Opening
) -> dict[str, Any]:
    """The form as it stands with these texts. `settings` are new ones, which it fills."""
    values = {name: launch.read(name, typed[name], settings) for name in NAMES}
    settings.from_file = {name: values[name] for name in ROWS if values[name] is not None}
    shown = [name for name in NAMES if _matters(name, settings)]
    if opening.puzzles:
        shown = [name for name in shown if name not in ("topic", "level", "version", "code")]
    fields = [
        {
            "name": name,
            "text": typed[name],
            "choices": _choices(name, settings),
            "several": name in launch.FLAGS and launch.FLAGS[name].most > 1,
            "allowed": launch.allowed(name, settings),
            "folded": name not in _FIRST,
            "shown": name in shown,
            "wrong": values[name] is None and typed[name].strip() != "",
        }
        for name in NAMES
    ]
    return {
        "fields": fields,
        "settings": {name: settings.get(name) for name in ROWS},
        "address": address(
            {name: values[name] for name in shown}, b"", opening.linked_puzzles, built_in
        ),
    }


def _choices(name: str, settings: Settings) -> list[Any] | None:
    values = launch.values_of(name, settings)
    # A list has no way to leave a setting empty, which only the language never is.
    listed = name == "language" or (name in ROWS and ROWS[name][DEFAULT] is not None)
    return list(values) if listed and len(values) <= _LONGEST_LIST else None


def _matters(name: str, settings: Settings) -> bool:
    if name == "pupils":
        return bool(settings.get("class_size"))
    if name not in ROWS:
        return launch.FLAGS[name].mode in ("", settings.get("mode"))
    return ROWS[name][WHO] == NOBODY or settings.matters(name)
