"""Reads the register's file, whatever made it."""

from pathlib import Path

from ...files import files
from ...files.errors import UserError
from .decoding import decode
from .names import Register, pupils_in
from .rows import from_cells, from_text

_MOST_BYTES = 2_000_000
_OFFICE = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNREADABLE = (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"<?xml", b"<!DOCTYPE", b"<html")


def read(path: Path) -> Register:
    try:
        return parse(files.read(files.as_saved(path), "--names", _MOST_BYTES + 1))
    except ValueError as error:
        raise UserError(f"cannot use the register {path}: {error}") from None


def parse(data: bytes) -> Register:
    """Raises ValueError, with what to do about it."""
    if len(data) > _MOST_BYTES:
        raise ValueError(f"it is over {_MOST_BYTES // 1_000_000} MB; keep only the names")
    if data.startswith(_OFFICE):
        return _from_office(data)
    text, guessed = decode(data)
    controls = sum(sign < "\t" or sign == "\N{REPLACEMENT CHARACTER}" for sign in text.strip("\0"))
    if data.startswith(_UNREADABLE) or controls > 1 + len(text) // 40:
        raise ValueError("it is not text or a spreadsheet; save it as .xlsx, .csv or .txt")
    found = pupils_in(from_text(text))
    sample = next((name for name in found.names.values() if not name.isascii()), None)
    if guessed and sample:
        found.doubts.append(f"read as {guessed}; if {sample} is misspelt, save it as UTF-8")
    return found


def _from_office(data: bytes) -> Register:
    from . import office  # its libraries are slow to load

    try:
        sheets = {name: from_cells(lines) for name, lines in office.sheets(data).items()}
    except ValueError as error:
        raise ValueError(f"it cannot be opened ({error}); save it as CSV") from None
    filled = [name for name in sheets if sheets[name]]
    if len(filled) < 2:
        return pupils_in(sheets[filled[0]] if filled else [])
    longest = max(filled, key=lambda name: len(sheets[name]))
    found = pupils_in(sheets[longest])
    found.doubts.append(f"it has {len(filled)} sheets; the longest, {longest!r}, is taken")
    return found
