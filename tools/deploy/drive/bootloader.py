"""Copies a UF2 file to a board that is waiting in its bootloader."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from classroom.files.errors import UserError

from ..flash.uf2 import SECTOR
from . import disk

INFO = "INFO_UF2.TXT"
HOW = "hold BOOTSEL (X on a PicoSystem) while you plug it in or switch it on"
_NAME = "mathmaze.uf2"
_PIECE = 64 * SECTOR


def check(drive: Path) -> None:
    if not (drive / INFO).is_file():
        why = "it is not waiting in its bootloader" if drive.exists() else "there is no such drive"
        raise UserError(f"{why}; {HOW}")
    with (drive / INFO).open("rb") as file:
        said = re.search(rb"Board-ID: *([!-~]+)", file.read(4096))
    if not said or said[1] != b"RPI-RP2":
        raise UserError(
            f"its bootloader is {said[1].decode() if said else 'unknown'}, not an RP2040's; "
            "install CircuitPython on it, and run `mathmaze deploy` without --firmware"
        )


def copy(drive: Path, data: bytes, advance: Callable[[float], None]) -> None:
    """Once it has the last block, the board starts again and its drive is gone."""
    last = len(data) - SECTOR
    all_but_last = False
    advance(0)
    try:
        with (drive / _NAME).open("wb") as file:
            for at in range(0, last, _PIECE):
                file.write(data[at : min(at + _PIECE, last)])
                file.flush()
                disk.flush(file.fileno())
                advance(min(at + _PIECE, last) / len(data))
            all_but_last = True
            file.write(data[last:])
            file.flush()
            disk.flush(file.fileno())
    except OSError as error:
        if not all_but_last or os.path.exists(drive / INFO):
            raise UserError(
                f"the copy stopped: {error.strerror}; {HOW}, and run the command again"
            ) from None
    advance(1)
