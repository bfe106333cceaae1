"""Checks our own art, which would otherwise be shown, or copied to a handheld, scrambled."""

import re
from pathlib import Path

from classroom.files.errors import UserError
from classroom.files.places import DEVICE

ART = DEVICE / "lib" / "mathmaze_ui" / "art"
_FIRST_SHEET = re.compile(rb"\n\w+ (\d{5})\n")


def check() -> None:
    for path in {ART / "game_small.bin", ART / "game_large.bin", *ART.glob("[a-z]*.bin")}:
        if not _whole(path):
            raise UserError(f"{path} is damaged or missing; install Math Maze again")


def _whole(path: Path) -> bool:
    """The table of pictures lies just before the first, and ends with the file's length."""
    data = path.read_bytes() if path.is_file() else b""
    sheet = _FIRST_SHEET.match(data)
    first = sheet and int.from_bytes(data[int(sheet[1]) :][:2], "little")
    return bool(first) and data[: first or 0][-2:] == len(data).to_bytes(4, "little")[:2]
