"""A state folder as a handheld's non-volatile memory, with its save file beside it."""

import io
import os
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from filelock import FileLock, Timeout

from classroom.files.errors import UserError, warn
from classroom.saves import save_file
from classroom.saves.state_folder import NVM_NAME, SAVE_NAME, start_of
from mathmaze_core.saves.log import AREA

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_PATIENCE_SECONDS = 2  # for a simulator that is just closing


def blank() -> bytearray:
    return bytearray(b"\xff" * AREA)


class _WrittenThrough(io.FileIO):
    def write(self, data: "ReadableBuffer", /) -> int:
        written = super().write(data)
        os.fsync(self.fileno())
        return written


class FileNvm:
    """Raises UserError if another simulator has the folder, since each would undo the other."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / NVM_NAME
        self._bytes = blank()
        self._warned = False
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock = FileLock(folder.resolve() / ".lock", is_singleton=True)
            self._lock.acquire(_PATIENCE_SECONDS)
        except Timeout:
            raise UserError(
                f"another Math Maze is already using {folder}; "
                "close it, or give this one its own folder with --state"
            ) from None
        except OSError as error:
            self._give_up(error)
        try:
            kept = start_of(self._path, AREA)
            self._bytes[: len(kept)] = kept
        except OSError as error:
            self._give_up(error)

    def __len__(self) -> int:
        return AREA

    def __getitem__(self, where: slice) -> bytearray:
        return self._bytes[where]

    def __setitem__(self, where: slice, data: bytes | memoryview) -> None:
        """The file is overwritten by one call, so a kill leaves it whole."""
        self._bytes[where] = data
        try:
            with _WrittenThrough(self._path, "r+" if self._path.is_file() else "x") as file:
                file.write(self._bytes)
        except OSError as error:
            self._give_up(error)

    def open_save_file(self) -> BinaryIO | None:
        path = self._path.with_name(SAVE_NAME)
        try:
            if not path.exists() or not save_file.is_laid(start_of(path, 32), path.stat().st_size):
                path.write_bytes(save_file.blank(drive_kb=0))
            return _WrittenThrough(path, "r+")
        except OSError as error:
            self._give_up(error)
            return path.open("rb") if path.is_file() and os.access(path, os.R_OK) else None

    def _give_up(self, error: OSError) -> None:
        if not self._warned:
            self._warned = True
            warn(f"cannot keep saves in {self._path}: {error.strerror}; try another --state folder")
