"""The class file: a History as JSON, with a format number and a checksum."""

import json
from binascii import crc32
from datetime import date
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from mathmaze_core.pupils.life import MARKS_AT, MOST_PUPILS
from mathmaze_core.pupils.record import COUNTERS, TOP_COUNT

from ..files import files
from ..files.errors import UserError
from ..records.counts import Counts
from ..records.history import Entry, History, Visit
from .register.rows import clean

FORMAT = 1
_KIND = "mathmaze class"


class NewerFormatError(ValueError):
    pass


def default_path() -> Path:
    return user_data_path("mathmaze", appauthor=False) / "class.json"


def load(path: Path) -> History:
    try:
        if path.exists() and not path.is_file():
            raise OSError(0, "it is not a plain file")
        return parse(path.read_bytes())
    except OSError as error:
        raise UserError(f"cannot read the class file {path}: {error.strerror}") from None
    except NewerFormatError:
        raise UserError(
            f"the class file {path} is from a newer Math Maze, and is left as it is; "
            "update this one"
        ) from None
    except ValueError as error:
        raise UserError(
            f"{path} is damaged or is not a class file ({error}), and is left as it is; "
            "put back a copy, or name another file with --class"
        ) from None


def save(path: Path, history: History) -> None:
    files.save(path, packed(history))


def packed(history: History) -> bytes:
    visits = [
        {
            "date": visit.day.isoformat(),
            "life": visit.life.hex(),
            "pupils": {str(n): [e.record.hex(), e.gained] for n, e in visit.entries.items()},
        }
        for visit in history.visits
    ]
    names = {str(pupil): name for pupil, name in history.names.items()}
    return _sealed(
        _canonical({"kind": _KIND, "format": FORMAT, "names": names, "readings": visits})
    )


def checksum(body: dict[str, Any]) -> str:
    """Of the content, so that an editor's new line ends or indents do no harm."""
    return f"{crc32(_canonical(body)):08x}"


def _canonical(body: dict[str, Any]) -> bytes:
    return json.dumps(body, sort_keys=True, separators=(",", ":"), check_circular=False).encode()


def _sealed(canonical: bytes) -> bytes:
    """The same object, with its checksum as its first member."""
    return b'{"checksum":"%08x",%s\n' % (crc32(canonical), canonical.removeprefix(b"{"))


def parse(data: bytes) -> History:
    """Raises ValueError."""
    try:
        body = json.loads(data)
    except (ValueError, RecursionError):
        raise ValueError("it is not whole JSON") from None
    if not isinstance(body, dict) or body.get("kind") != _KIND:
        raise ValueError("it does not say that it is one")
    if type(body.get("format")) is int and body["format"] > FORMAT:
        raise NewerFormatError
    as_written = data == _sealed(b"{" + data.partition(b",")[2].removesuffix(b"\n"))
    if not as_written and body.pop("checksum", None) != checksum(body):
        raise ValueError("its checksum is wrong")
    try:
        names = {_pupil(pupil): clean(name) for pupil, name in body["names"].items()}
        return History(names, [_visit(**visit) for visit in body["readings"]])
    except (ValueError, TypeError, LookupError, AttributeError):
        raise ValueError("a part of it makes no sense") from None


def _visit(**visit: Any) -> Visit:
    life, entries = bytes.fromhex(visit["life"]), {}
    for pupil, (record, gained) in visit["pupils"].items():
        entries[_pupil(pupil)] = Entry(bytes.fromhex(record), Counts(gained))
        whole = len(gained) == COUNTERS and type(sum(gained)) is int
        if len(life) < MARKS_AT or not whole or not 0 <= min(gained) <= max(gained) <= TOP_COUNT:
            raise ValueError
    return Visit(date.fromisoformat(visit["date"]), life, entries)


def _pupil(key: str) -> int:
    if not 1 <= int(key) <= MOST_PUPILS:
        raise ValueError
    return int(key)
