"""Checks our own art, which would otherwise be shown, or copied to a handheld, scrambled."""

import re
from pathlib import Path

from classroom.files.errors import UserError
from classroom.files.places import DEVICE

ART = DEVICE / "lib" / "mathmaze_ui" / "art"
# The index ends with this line. Its first sheet starts right there, counted from the file's end.
_INDEX = re.compile(rb"\n\w+ (\d+) .*?\nadvances [^\n]*\n", re.DOTALL)


def check() -> None:
    for path in (ART / "small.bin", ART / "large.bin"):
        if not _whole(path):
            raise UserError(f"{path} is damaged or missing; install Math Maze again")


def _whole(path: Path) -> bool:
    data = path.read_bytes() if path.is_file() else b""
    index = _INDEX.match(data)
    return index is not None and int(index[1]) == len(data) - index.end()
