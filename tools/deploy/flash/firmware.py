"""CircuitPython's own UF2 file, and what it says about itself."""

import re
from pathlib import Path

from boards.known import KNOWN
from classroom.files import files
from classroom.files.errors import UserError
from simulator.hosting.handhelds import Handheld, named

from ..planner.advice import SAMD51
from ..planner.identity import Identity, version_in
from . import uf2

FLASH_START = 0x10000000
_MOST_BYTES = 32 << 20
_NVM = 4096
# The Pico SDK's binary info: a block device with the tag CP, its name's address, and its offset.
_DRIVE = re.compile(rb"\x07\x00CP...\x10(\x00..\x00)", re.DOTALL)
_DOWNLOAD = "download your board's .uf2 from circuitpython.org"
_INSTEAD = "install CircuitPython on it, and run `mathmaze deploy` without --firmware"
_UNTRIED = f"one file to flash has not been tried on an RP2350 (Pico 2); {_INSTEAD}"
_OUT_OF_REACH = (
    "one file to flash works only on an RP2040, as a UF2 cannot reach the drive of a board such "
    f"as the PyBadge; {_INSTEAD}"
)


class Firmware:
    """The file that --firmware names. The desk has no file, and hands in its `data`."""

    def __init__(self, name: str, data: bytes | None = None) -> None:
        self.name = name
        if data is None:
            data = files.read(Path(name), "--firmware", _MOST_BYTES)
        try:
            self.image = _image(uf2.read(data))
            said = self.image.decode("latin-1")
            version = version_in(said)
            board_id, drive = re.search(r"BOARD=([!-~]+)\0", said), _DRIVE.search(self.image)
            if not version or not board_id or not drive:
                raise ValueError("it is not CircuitPython")
        except ValueError as error:
            raise UserError(f"{name}: {error}; {_DOWNLOAD}", "not_firmware") from None
        except UserError as error:
            raise UserError(f"{name}: {error}", error.key, error.details) from None
        self._version = version
        self._board_id = board_id[1]
        self.drive_offset = int.from_bytes(drive[1], "little")
        if len(self.image) > self.drive_offset - _NVM:
            raise UserError(
                f"{name}: it already holds a drive or saves; {_DOWNLOAD}", "not_firmware"
            )

    def identity(self, asked: Handheld | None) -> Identity:
        """`asked` is the user's --board, which chooses among handhelds with this board id."""
        board_id = self._board_id
        fitting = [name for name in KNOWN if board_id in KNOWN[name]]
        if not fitting or (
            asked and (asked.name not in fitting or asked.board_id not in (None, board_id))
        ):
            wanted = (asked.board_id or asked.name) if asked else "a board that Math Maze knows"
            # For these boards, the right download would be refused too.
            untried = _UNTRIED if "pico2" in wanted else _DOWNLOAD
            way_out = _OUT_OF_REACH if wanted in SAMD51 else untried
            raise UserError(
                f"{self.name} is for {board_id}, not for {wanted}; {way_out}",
                "other_firmware",
                (board_id, wanted),
            )
        handheld = (asked or named(board_id)).on(board_id)
        # The drive takes the rest of the flash chip, whose size is a power of two.
        if (self.drive_offset + handheld.drive_kb * 1024).bit_count() != 1:
            raise UserError(
                f"{self.name} keeps its drive in another place than Math Maze knows; {_INSTEAD}",
                "no_uf2",
            )
        return Identity(handheld, *self._version)


def _image(blocks: list[uf2.Block]) -> bytes:
    """The flash from its start to the firmware's end."""
    families = {block.family for block in blocks}
    if any(family in uf2.RP2350 for family in families if family):
        raise UserError(_UNTRIED, "no_uf2")
    if families != {uf2.RP2040}:
        raise UserError(_OUT_OF_REACH, "no_uf2")
    image = bytearray()
    for address, data, _ in blocks:
        at = address - FLASH_START
        if not 0 <= at < 16 << 20:
            raise ValueError("it is not CircuitPython")
        image += b"\xff" * (at - len(image))
        image[at : at + len(data)] = data
    return bytes(image)
