"""Checks the teacher's keys and values, and says what is wrong with the rest."""

from __future__ import annotations

from .lines import TooLargeError, assignments
from .table import PREFIX, TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .in_force import Settings
    from .table import Values

    # What kind of problem, the words that have it, and what is allowed in their place.
    Problem = tuple[str, str, str]
    # A board's own keys: each one's values, and those in words.
    OwnKeys = dict[str, tuple[Values, str]]

FILE_NAME = "settings.toml"
_MOST_PROBLEMS = 20
_SWITCH = {"true": 1, "yes": 1, "on": 1, "false": 0, "no": 0, "off": 0}


def load(read: Callable[[int], bytes], settings: Settings, own: OwnKeys) -> list[Problem]:
    """Fills `settings.from_file`. A key with a problem keeps its default."""
    problems: list[Problem] = []
    found = settings.from_file
    try:
        for name, text in assignments(read):
            key = name[len(PREFIX) :].lower() if name.startswith(PREFIX) else ""
            allowed = own[key][0] if key in own else settings.allowed(key)
            value = _value(text, allowed) if allowed else None
            if value is not None:
                found[key] = value
            elif len(problems) < _MOST_PROBLEMS:
                found.pop(key, None)
                if allowed:
                    listed = own[key][1] if key in own else _listed(allowed)
                    problems.append(("bad_value", name + " = " + text, listed))
                else:
                    problems.append(("bad_key", name, _nearest(name, own)))
    except TooLargeError:
        found.clear()
        return [("too_large", FILE_NAME, "64 KB")]
    return problems


def describe(problem: Problem) -> str:
    """A problem as one line for the console."""
    kind, words, allowed = problem
    if kind == "too_large":
        return f"{words} is larger than {allowed}, so it is not used"
    if kind == "bad_key":
        return f"{FILE_NAME}: {words} is no setting; the nearest allowed is {allowed}"
    return f"{FILE_NAME}: {words} is wrong, so the default is used; allowed: {allowed}"


def _value(text: str, allowed: Values) -> int | str | None:
    if isinstance(allowed[0], str):
        return text if text in allowed else None
    if allowed[-1] == 1 and text in _SWITCH:
        return _SWITCH[text]
    # A spreadsheet writes 3 as 3.0.
    digits = text[:-2] if text.endswith(".0") else text
    if digits.isdigit() and allowed[0] <= int(digits) <= int(allowed[-1]):
        return int(digits)
    return None


def _listed(allowed: Values) -> str:
    if isinstance(allowed[0], int) and len(allowed) > 2:
        return f"{allowed[0]}-{allowed[-1]}"
    return ", ".join([str(value) for value in allowed])


def _nearest(name: str, own: OwnKeys) -> str:
    """The key that shares the most letters and pairs of letters with a misspelt one."""
    typed = "_" + name[len(PREFIX) :].lower().strip("_") + "_"

    def likeness(key: str) -> int:
        key = "_" + key + "_"
        shared = [key[n : n + size] in typed for n in range(len(key) - 1) for size in (1, 2)]
        return 3 * sum(shared) - len(key) - abs(len(key) - len(typed))

    keys = [row[0] for row in TABLE if not row[0][-1].isdigit()] + sorted(own)
    return PREFIX + max(keys, key=likeness).upper()
