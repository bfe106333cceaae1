"""Reads the save in a simulator's state folder, and never writes to it."""

import io
from pathlib import Path, PurePosixPath

from mathmaze_core.saves.finding import Found
from mathmaze_core.saves.log import AREA
from mathmaze_core.saves.sections import STAMP

from .save_file import PATH

NVM_NAME = "nvm.bin"
SAVE_NAME = PurePosixPath(PATH).name
FILES = (NVM_NAME, SAVE_NAME)
_MOST_BYTES = 1 << 20


def sections_in(folder: Path) -> dict[int, bytes]:
    """Raises OSError, or ValueError for a later release's save."""
    nvm = start_of(folder / NVM_NAME, AREA).ljust(AREA, b"\xff")
    file = io.BytesIO(start_of(folder / SAVE_NAME, _MOST_BYTES))
    found = Found(lambda start, end: nvm[start:end], file, b"", memoryview(bytearray(AREA)))
    sections = {tag: found.log.get(tag) for tag in found.log.tags()} | found.unwritten
    return {tag: data for tag, data in sections.items() if data and tag != STAMP}


def start_of(path: Path, size: int) -> bytes:
    """No bytes, if there is no such file."""
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(size)
