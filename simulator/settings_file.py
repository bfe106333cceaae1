"""The file that --settings names, for every command that takes one."""

import io
from pathlib import Path

from boards.wiring_keys import wiring_keys
from mathmaze_core.settings import file as settings_file
from mathmaze_core.settings.encoding import MOST_BYTES, runs
from mathmaze_core.settings.in_force import Settings

from . import files
from .errors import UserError
from .flags import languages

Values = dict[str, int | str]
# Latin-1 carries the bytes of UTF-8, and of any code page, through unchanged.
_ENCODINGS = {None: "latin-1", 0: "utf-16-le", 1: "utf-16-be"}


class SettingsFile:
    """The `type` of the flag."""

    def __init__(self, name: str) -> None:
        self.name = str(files.as_saved(Path(name)))
        # One byte more than a handheld takes is enough for it to refuse the file.
        self.data = files.read(Path(self.name), "--settings", MOST_BYTES + 1)

    def values(self, buttons: int) -> Values:
        """Refuses a file with mistakes, for a command that hands it on to others."""
        values, problems = read(self.data, buttons)
        if problems:
            more = f" ({len(problems) - 1} more to mend)" if problems[1:] else ""
            raise UserError(f"{self.name}: {described(problems[0])}{more}")
        return values

    def says_nothing(self) -> bool:
        return not any(read(self.data, 4))


def read(data: bytes, buttons: int) -> tuple[Values, list[tuple[str, str, str]]]:
    """The values and the problems, as the device would find them."""
    settings = Settings(languages(), buttons)
    problems = settings_file.load(io.BytesIO(data).read, settings, wiring_keys())
    return settings.from_file, problems


def described(problem: tuple[str, str, str]) -> str:
    kind, words, allowed = problem
    return {
        "too_large": f"it is larger than {allowed}; shorten it",
        "bad_key": f"{words} is no setting; the nearest allowed is {allowed}",
    }.get(kind, f"{words} is wrong; allowed: {allowed}")


def encoding_of(data: bytes) -> str:
    """That of a file's first part: UTF-16 in either order, or else "latin-1"."""
    parts = _parts(data)
    return parts[0][1] if parts else "latin-1"


def unmixed(data: bytes) -> bytes:
    """A file that is only partly UTF-16, with those parts as UTF-8. Any other stays as it is."""
    parts = _parts(data)
    if len(parts) < 2 or len(data) > MOST_BYTES:
        return data
    whole = b""
    for part, encoding in parts:
        if encoding != "latin-1":
            part = part.decode(encoding, "replace").replace("\ufeff", "").encode()
        if whole[-1:] not in b"\r\n" and part[:1] not in b"\r\n":
            whole += b"\r\n"
        whole += part
    return whole


def _parts(data: bytes) -> list[tuple[bytes, str]]:
    found = runs(io.BytesIO(data[:MOST_BYTES]).read, MOST_BYTES)
    return [(part, _ENCODINGS[low]) for part, low in found if part]
