"""The class file: a class as JSON, with a format number and a checksum."""

import json
import re
from binascii import crc32
from pathlib import Path
from typing import Any

from ..files import files
from ..files.errors import UserError
from . import class_json
from .school_class import SchoolClass

FORMAT = 2
MOST_BYTES = 10_000_000  # forty pupils, read daily, add under 2 MB a year
_KIND = "mathmaze class"


class NewerFormatError(ValueError):
    pass


def default_path() -> Path:
    from platformdirs import user_data_path  # the desk has none

    return user_data_path("mathmaze", appauthor=False) / "class.json"


def is_one(data: bytes) -> bool:
    """Whether a file that begins so was ever a class file, whatever has happened to it since."""
    begins = rb'\W*"checksum": ?"\w{8}",\s*"(desk|format)"'
    bare = data.replace(b"\0", b"")
    return bool(re.match(begins, bare) or re.search(rb'"kind": ?"%s"' % _KIND.encode(), bare))


def load(path: Path) -> SchoolClass:
    try:
        if path.exists() and not path.is_file():
            raise OSError(0, "it is not a plain file")
        with path.open("rb") as file:
            return parse(file.read(MOST_BYTES + 1))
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
            "put back a copy, or name another file"
        ) from None


def save(path: Path, klass: SchoolClass) -> None:
    files.save(path, packed(klass))


def packed(klass: SchoolClass) -> bytes:
    data = _sealed(_canonical({"kind": _KIND, "format": FORMAT, **class_json.body_of(klass)}))
    if len(data) > MOST_BYTES:
        raise UserError(
            f"the class file would be over {MOST_BYTES // 1_000_000} MB; start a new one",
            "class_too_big",
        )
    return data


def checksum(body: dict[str, Any]) -> str:
    """Of the content, so that an editor's new line ends or indents do no harm."""
    return f"{crc32(_canonical(body)):08x}"


def _canonical(body: dict[str, Any]) -> bytes:
    return json.dumps(body, sort_keys=True, separators=(",", ":"), check_circular=False).encode()


def _sealed(canonical: bytes) -> bytes:
    """The same object, with its checksum as its first member."""
    return b'{"checksum":"%08x",%s\n' % (crc32(canonical), canonical.removeprefix(b"{"))


def parse(data: bytes) -> SchoolClass:
    """Raises ValueError."""
    if len(data) > MOST_BYTES:
        raise ValueError(f"it is over {MOST_BYTES // 1_000_000} MB")
    if not is_one(data):
        raise ValueError("it does not say that it is one")
    try:
        body = json.loads(data)
        if type(body["format"]) is int and body["format"] > FORMAT:
            raise NewerFormatError
        as_written = data == _sealed(b"{" + data.partition(b",")[2].removesuffix(b"\n"))
        sealed_with = body.pop("checksum", None)
        whole = as_written or sealed_with == checksum(body)
    except NewerFormatError:
        raise
    except (ValueError, RecursionError, TypeError, LookupError):
        raise ValueError("it is not whole JSON") from None
    if not whole:
        raise ValueError("its checksum is wrong")
    try:
        if body["format"] == 1:
            # It has no mark, and a device may be handed it before it is ever saved with one.
            return class_json.class_of_format_1(body, bytes.fromhex(sealed_with))
        return class_json.class_of(body)
    except (ValueError, TypeError, LookupError, AttributeError):
        raise ValueError("a part of it makes no sense") from None
