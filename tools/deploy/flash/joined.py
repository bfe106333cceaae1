"""Joins the firmware and the game."""

from dataclasses import dataclass

from mathmaze_core.settings.file import FILE_NAME

from ..planner import advice, fresh
from ..planner.order import Order
from . import uf2
from .firmware import FLASH_START, Firmware
from .volume import volume

EFFECT = "replaces the whole drive, settings.toml too, and keeps the saved games and records"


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
    parts = {
        FLASH_START: firmware.image,
        FLASH_START + firmware.drive_offset: volume(files, handheld.drive_kb),
    }
    warnings = warnings + advice.on_firmware(
        identity, order.settings.values() if order.settings else {}
    )
    return Joined(uf2.written(parts), str(identity), warnings)
