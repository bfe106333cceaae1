"""A file as non-volatile memory."""

import os
from pathlib import Path

from classroom.files import files
from classroom.files.errors import warn

SIZE = 4096


def blank() -> bytearray:
    return bytearray(b"\xff" * SIZE)


class FileNvm:
    """The file is overwritten by one call, so a kill leaves it whole, and nothing beside it."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "nvm.bin"
        self._bytes = blank()
        self._warned = False
        try:
            folder.mkdir(parents=True, exist_ok=True)
            files.sweep(self._path)
            if self._path.is_file():
                with self._path.open("rb") as file:
                    file.readinto(self._bytes)
        except OSError as error:
            self._give_up(error)

    def __len__(self) -> int:
        return SIZE

    def __getitem__(self, where: slice) -> bytearray:
        return self._bytes[where]

    def __setitem__(self, where: slice, data: bytes | memoryview) -> None:
        self._bytes[where] = data
        try:
            mode = "r+b" if self._path.is_file() else "xb"
            with self._path.open(mode) as file:
                file.write(self._bytes)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        if not self._warned:
            self._warned = True
            warn(f"cannot keep saves in {self._path}: {error.strerror}; try another --state folder")
