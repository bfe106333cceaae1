"""Checks the teacher's keys and values, and says what is wrong with the rest."""

from __future__ import annotations

from .lines import assignment, lines
from .table import PREFIX, ROWS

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
    table = ""
    try:
        for line in lines(read):
            name, sign, text = assignment(line)
            key = name[len(PREFIX) :].lower() if name.startswith(PREFIX) else ""
            allowed = own[key][0] if key in own else settings.allowed(key)
            problem = None
            if allowed:
                value = value_of(text, allowed)
                if value is not None:
                    found[key] = value
                    continue
                found.pop(key, None)
                values = own[key][1] if key in own else listed(allowed)
                problem = ("bad_value", name + " = " + text, values)
            elif name[:1] == "[" and not sign:
                table = name
            elif name and not name.startswith("CIRCUITPY_") and len(problems) < _MOST_PROBLEMS:
                problem = _slip(name, sign, text, table, settings, own)
            if problem and len(problems) < _MOST_PROBLEMS:
                problems.append(problem)
    except OverflowError:
        found.clear()
        return [("too_large", FILE_NAME, "64 KB")]
    # A bare LEVEL beside a MATHMAZE_LEVEL is another program's.
    said = [PREFIX + key.upper() for key in found]
    return [p for p in problems if p[2] != PREFIX + p[1] or p[2] not in said]


def _slip(
    name: str, sign: str, text: str, table: str, settings: Settings, own: OwnKeys
) -> Problem | None:
    from .slips import meant, nearest, tail

    keys = sorted(ROWS) + sorted(own)
    allowed = settings.allowed(tail(name))
    # Without the prefix a key is ours if its value suits it, and no other program's table has it.
    loose = name[0].isalpha() and (not table or "MAZE" in table)
    if meant(name, sign, text, keys) or (loose and allowed and _suits(text, allowed)):
        return "bad_key", name, PREFIX + nearest(name if sign else name.split()[0], keys).upper()
    return None


def describe(problem: Problem) -> str:
    """A problem as one line for the console."""
    kind, words, allowed = problem
    if kind == "too_large":
        return f"{words} is larger than {allowed}, so it is not used"
    if kind == "unread":
        return f"{words} is not read, since there is a {allowed}; keep just one of them"
    if kind == "bad_key":
        return f"{FILE_NAME}: {words} is no setting; the nearest allowed is {allowed}"
    return f"{FILE_NAME}: {words} is wrong, so the default is used; allowed: {allowed}"


def value_of(text: str, allowed: Values) -> int | str | None:
    least, most = allowed[0], allowed[-1]
    # A spreadsheet writes 3 as 3.0.
    digits = text[:-2] if text.endswith(".0") else text
    if isinstance(least, str):
        if least.isdigit():
            # A code of so many digits. It stays text, since it may start with 0.
            return digits if digits.isdigit() and len(digits) == len(least) else None
        return text if text in allowed else None
    if most == 1 and text in _SWITCH:
        return _SWITCH[text]
    return int(digits) if digits.isdigit() and least <= int(digits) <= int(most) else None


def _suits(text: str, allowed: Values) -> bool:
    return value_of(text, allowed) is not None or (text.isdigit() and str(allowed[0]).isdigit())


def listed(allowed: Values) -> str:
    if str(allowed[0]).isdigit() and allowed[-1] != 1 and allowed[0] != allowed[-1]:
        return f"{allowed[0]}-{allowed[-1]}"
    return ", ".join([str(value) for value in allowed])
