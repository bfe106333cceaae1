"""Joins the firmware and the game."""

from dataclasses import dataclass

from classroom.saves import save_file
from mathmaze_core.settings.file import FILE_NAME

from ..planner import advice, fresh
from ..planner.order import Order
from . import uf2
from .firmware import FLASH_START, Firmware
from .volume import volume

EFFECT = "replaces the whole drive, settings and class too, and keeps the saved games and records"
_HEADING_BYTES = 512


@dataclass(frozen=True)
class Joined:
    data: bytes
    title: str
    warnings: list[str]


def join(firmware: Firmware, order: Order) -> Joined:
    identity = firmware.identity(order.board)
    handheld = identity.handheld
    files, warnings = fresh.drive(order, handheld, identity.major)
    files.setdefault(FILE_NAME, b"")
    parts = {FLASH_START: firmware.image}
    for at, part in _around(files.get(save_file.PATH), volume(files, handheld.drive_kb)).items():
        parts[FLASH_START + firmware.drive_offset + at] = part
    warnings = warnings + advice.on_firmware(
        identity, order.settings.values() if order.settings else {}
    )
    return Joined(uf2.written(parts), str(identity), warnings)


def _around(save: bytes | None, image: bytes) -> dict[int, bytes]:
    """The save file is always in the same place, and all of it but its heading stays unwritten."""
    if not save:
        return {0: image}
    at = image.index(save)
    start = ((at + _HEADING_BYTES - 1) // uf2.SECTOR + 1) * uf2.SECTOR
    end = (at + len(save)) // uf2.SECTOR * uf2.SECTOR
    return {0: image[:start], end: image[end:]}
