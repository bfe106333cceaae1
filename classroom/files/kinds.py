"""Lets a page, a picture or a UF2 replace only a file of its own kind."""

from collections.abc import Callable
from pathlib import Path

from . import files
from .errors import UserError

_STARTS = {
    ".gif": b"gif8",
    ".html": b"<!doctype html",
    ".pdf": b"%pdf",
    ".png": b"\x89png",
    ".uf2": b"uf2\n",
}
_BEFORE_JSON = b"\0\t\n\r \xef\xbb\xbf\xfe\xff"


def output(suffix: str) -> Callable[[str], Path]:
    """The `type` of a flag such as --out."""

    def checked(typed: str) -> Path:
        path = files.writable(typed)
        start = files.read(path, "its name", 256).lower() if path.exists() else b""
        # A class file is JSON, whatever it is called.
        named_so = path.suffix.lower() == suffix and start.lstrip(_BEFORE_JSON)[:1] != b"{"
        if start and not named_so and not start.startswith(_STARTS[suffix]):
            raise UserError(
                f"writing {path} would overwrite a file that this command did not make; "
                "choose another name, or delete that file first"
            )
        return path

    return checked
