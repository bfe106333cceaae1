"""Reads the lines of a `--script`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mathmaze_ui.board import KEY_NAMES

from ..errors import UserError

_LONGEST_MS = 1_000_000_000
# What each line takes.
_FORMS = {
    "wait": "wait MS",
    "press": "press KEY...",
    "hold": "hold KEY MS",
    "down": "down KEY",
    "up": "up KEY",
    "shot": "shot FILE.png",
    "state": "state",
}


@dataclass(frozen=True)
class Line:
    verb: str
    keys: tuple[int, ...] = ()
    ms: int = 0
    file: str = ""


def read(lines: Iterable[str]) -> Iterator[Line]:
    for number, text in enumerate(lines, 1):
        try:
            line = _parse(text.replace("\ufeff", "").partition("#")[0].strip())
        except UserError as error:
            raise UserError(f"script line {number}: {error}") from None
        if line:
            yield line


def _parse(text: str) -> Line | None:
    if not text:
        return None
    first, *words = text.split()
    verb = first.lower()
    if verb not in _FORMS:
        raise UserError(f"{first[:40]!r} is no command; choose from {', '.join(_FORMS)}")
    needed = len(_FORMS[verb].split()) - 1
    if len(words) < needed or (len(words) > needed and verb not in ("press", "shot")):
        raise UserError(f"{text[:40]!r} should read `{_FORMS[verb]}`")
    if verb == "shot":
        return Line(verb, file=text[len(first) :].strip())
    ms = _ms(words.pop()) if verb in ("wait", "hold") else 0
    return Line(verb, tuple(dict.fromkeys(_key(word) for word in words)), ms)


def _key(word: str) -> int:
    if word.lower() not in KEY_NAMES:
        raise UserError(f"{word[:40]!r} is no key; choose from {', '.join(KEY_NAMES)}")
    return KEY_NAMES.index(word.lower())


def _ms(word: str) -> int:
    if not re.fullmatch("[0-9]{1,10}", word) or int(word) > _LONGEST_MS:
        raise UserError(f"{word[:40]!r} is not a whole number of milliseconds up to {_LONGEST_MS}")
    return int(word)
