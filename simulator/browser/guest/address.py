"""Reads what follows the `#` in the page's address: `play`'s flags, and any setting."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mathmaze_core.settings.table import ROWS

from ...hosting import launch

if TYPE_CHECKING:
    from mathmaze_core.settings.in_force import Settings

    # What kind of problem, the words that have it, and what is allowed in their place.
    Problem = tuple[str, str, str]

_LONGEST_QUOTE = 60
# Flags that the page's own scripts obey.
_THE_PAGES = ("board", "fullscreen")


def read(pairs: list[list[str]], settings: Settings) -> tuple[dict[str, Any], list[Problem]]:
    """The sound values by name, and what is wrong with the rest. Of two, the later counts."""
    given: dict[str, Any] = {}
    problems: list[Problem] = []
    for name, text in pairs:
        if name in _THE_PAGES:
            continue
        if not launch.values_of(name, settings):
            names = sorted(set(list(launch.FLAGS) + list(ROWS) + list(_THE_PAGES)))
            problems.append(("bad_key", quoted(name, text), ", ".join(names)))
        elif (value := launch.read(name, text, settings)) is None:
            problems.append(("bad_value", quoted(name, text), launch.allowed(name, settings)))
        else:
            given[name] = value
    while True:
        try:
            launch.begin(given)
            return given, problems
        except launch.ClashError as clash:
            name, mode = clash.args
            problems.append(("clash", quoted(name, str(given.pop(name))), "start=" + mode))


def quoted(name: str, text: str) -> str:
    words = name + "=" + text
    return words if len(words) <= _LONGEST_QUOTE else words[:_LONGEST_QUOTE] + "…"
