"""The save file as it is laid on a drive, once."""

from mathmaze_core.saves.save_file import FIRST_LINE, TITLE, start_of
from mathmaze_ui.board import SAVE_FILE

PATH = SAVE_FILE
_SLOTS = 16
_SLOTS_ON_A_SMALL_DRIVE = 8
_SMALL_DRIVE_KB = 1000
_NOTE = b"It keeps the children's answers safe from a power cut. Please leave it as it is.\r\n"


def blank(drive_kb: int) -> bytes:
    slots = _SLOTS_ON_A_SMALL_DRIVE if drive_kb < _SMALL_DRIVE_KB else _SLOTS
    return (FIRST_LINE + _NOTE).ljust(start_of(slots), b"\0")


def is_laid(first_bytes: bytes, size: int) -> bool:
    """Whether a drive's file must be left alone. A later release's must, whatever its size."""
    if first_bytes.startswith(FIRST_LINE):
        return size in (start_of(_SLOTS), start_of(_SLOTS_ON_A_SMALL_DRIVE))
    return first_bytes.startswith(TITLE) and len(first_bytes) >= len(FIRST_LINE)
