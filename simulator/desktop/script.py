"""Reads the lines of a `--script`."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from classroom.files import files, kinds, streams
from classroom.files.errors import UserError
from classroom.files.text import decode, visible
from mathmaze_ui.board import KEY_NAMES

_LONGEST_MS = 1_000_000_000
_LONGEST_LINE = 65536
_MOST_UNHEARD = 2000
_MOST_MB = 10
_MOST_BYTES = _MOST_MB * 2**20
_TOO_LARGE = f"the script is larger than {_MOST_MB} MB; give it on standard input, with --script -"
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
_SHOT = re.compile(r"(shot)\s+(.*)", re.IGNORECASE)
_QUOTED = re.compile(r"""(?:["“„](.*?)["”“]|['‘](.*?)['’])\s*(?:#.*)?""")
# In a file's name a # starts a comment only after a space, or after the name's end.
_AFTER_NAME = re.compile(r"(?:^|\s|(?<=\.png))#.*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Line:
    verb: str
    keys: tuple[int, ...] = ()
    ms: int = 0
    file: str = ""


def named(name: str) -> Iterable[Line]:
    """The script that --script names."""
    if name == "-":
        return read(_arriving())
    data = files.read(files.as_saved(Path(name)), "--script", _MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise UserError(_TOO_LARGE)
    text = decode(data)
    if not text and len(data) > len(codecs.BOM_UTF8):
        raise UserError(f"{name} is not text; save it as UTF-8")
    # Read to its end first, so that a mistake in the last line costs no half-played game.
    script = list(read(text.splitlines()))
    for shot in dict.fromkeys(line.file for line in script if line.file):
        kinds.output(".png")(shot)
    return script


def _arriving() -> Iterator[str]:
    """Each line of standard input as soon as it is there."""
    with streams.standard_input() as stream:
        wide = stream.peek(1)[:1] in (b"\xff", b"\xfe")
        typed = io.TextIOWrapper(stream, "utf-16" if wide else "utf-8", "replace")
        unheard = 0
        while line := typed.readline(_LONGEST_LINE + 1):
            # Input may be endless, as from `yes`, and then must not outlast its output's reader.
            unheard += streams.unheard()
            if unheard > _MOST_UNHEARD:
                raise UserError(f"stopped {_MOST_UNHEARD:,} lines after the output was closed")
            yield line


def read(lines: Iterable[str]) -> Iterator[Line]:
    for number, text in enumerate(lines, 1):
        try:
            line = _parse(text)
        except UserError as error:
            raise UserError(f"script line {number}: {error}") from None
        if line:
            yield line


def _parse(text: str) -> Line | None:
    if len(text) > _LONGEST_LINE:
        raise UserError(f"it has more than {_LONGEST_LINE:,} characters; is this text?")
    shot = _SHOT.fullmatch(visible(text).strip())
    if shot and (file := _file(shot[2])):
        return Line("shot", file=file)
    text = visible(text).partition("#")[0].strip()
    if not text:
        return None
    first, *words = text.split()
    verb = first.lower()
    if verb not in _FORMS:
        raise UserError(f"{first[:40]!r} is no command; choose from {', '.join(_FORMS)}")
    needed = len(_FORMS[verb].split()) - 1
    if len(words) < needed or (len(words) > needed and verb != "press") or verb == "shot":
        raise UserError(f"{text[:40]!r} should read `{_FORMS[verb]}`")
    ms = _ms(words.pop()) if verb in ("wait", "hold") else 0
    return Line(verb, tuple(dict.fromkeys(_key(word) for word in words)), ms)


def _file(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return (quoted[1] or quoted[2] or "") if quoted else _AFTER_NAME.sub("", text).strip()


def _key(word: str) -> int:
    if word.lower() not in KEY_NAMES:
        raise UserError(f"{word[:40]!r} is no key; choose from {', '.join(KEY_NAMES)}")
    return KEY_NAMES.index(word.lower())


def _ms(word: str) -> int:
    if not re.fullmatch("[0-9]{1,10}", word) or int(word) > _LONGEST_MS:
        raise UserError(f"{word[:40]!r} is not a whole number of milliseconds up to {_LONGEST_MS}")
    return int(word)
