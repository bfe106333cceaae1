"""Joins the firmware and the game."""

from dataclasses import dataclass

from mathmaze_core.settings.file import FILE_NAME
from simulator.hosting.handhelds import Handheld

from ..drive import advice, manifest, settings
from ..drive.form import Form
from ..settings_file import SettingsFile
from . import uf2
from .firmware import FLASH_START, Firmware
from .volume import volume

EFFECT = "replaces the whole drive, settings.toml too, and keeps the saved games and records"


@dataclass(frozen=True)
class Joined:
    data: bytes
    title: str
    warnings: list[str]


def join(
    firmware: Firmware, board: Handheld | None, given: SettingsFile | None, form: Form
) -> Joined:
    identity = firmware.identity(board)
    handheld = identity.handheld
    values = given.values(handheld.players) if given else {}
    game, warnings = form.drive(handheld, identity.major)
    # With the list of our files, a later `deploy` updates this drive like any other.
    listed = manifest.written({manifest.entry(*file) for file in game.items()})
    files = game | {manifest.NAME: listed, FILE_NAME: settings.merged(b"", values)}
    parts = {
        FLASH_START: firmware.image,
        FLASH_START + firmware.drive_offset: volume(files, handheld.drive_kb),
    }
    return Joined(
        uf2.written(parts), str(identity), warnings + advice.on_firmware(identity, values)
    )
