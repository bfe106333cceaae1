"""Reads what follows the `#` in the page's address: `play`'s flags, and any setting."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mathmaze_core.settings.table import DEFAULT, ROWS, UNLESS_LOCKED, WHO

from ...hosting import launch

if TYPE_CHECKING:
    from mathmaze_core.settings.in_force import Settings

    # What kind of problem, the words that have it, and what is allowed in their place.
    Problem = tuple[str, str, str]

_LONGEST_QUOTE = 60
# `opening.py` reads the class and the puzzles, and the page's scripts obey the others.
_THE_PAGES = ("board", "class", "fullscreen", "puzzles", "speak")
NAMES = sorted(set(list(launch.FLAGS) + list(ROWS) + list(_THE_PAGES)))


def read(pairs: list[list[str]], settings: Settings) -> tuple[dict[str, Any], list[Problem]]:
    """The sound values by name, and what is wrong with the rest. Of two, the later counts."""
    given: dict[str, Any] = {}
    problems: list[Problem] = []
    for name, text in pairs:
        if name in _THE_PAGES:
            continue
        if not launch.values_of(name, settings):
            problems.append(("bad_key", quoted(name, text), ", ".join(NAMES)))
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


def hold_back(given: dict[str, Any], teachers: dict[str, Any], locked_here: bool) -> list[Problem]:
    """Takes out what would undo the teacher's settings.

    A lock that was built into the page leaves its links the game's rules, since she writes them.
    """
    # A new passcode would open the lock.
    guarded = teachers.get("lock")
    for name in ("lock", "class_size", "passcode"):
        if teachers.get(name) or (name == "passcode" and guarded):
            given.pop(name, None)
    refused = []
    for name in sorted(given) if locked_here else ():
        if name in ROWS and ROWS[name][WHO] == UNLESS_LOCKED:
            value = given.pop(name)
            if value != teachers.get(name, ROWS[name][DEFAULT]):
                refused.append(quoted(name, str(value)))
    return [("locked", ", ".join(refused), "")] if refused else []


def quoted(name: str, text: str) -> str:
    words = name + "=" + text
    return words if len(words) <= _LONGEST_QUOTE else words[:_LONGEST_QUOTE] + "…"
