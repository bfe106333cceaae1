"""Compares our files with the checksums that the build gave them, before any of them is used."""

from __future__ import annotations

import sys
from binascii import crc32

CHECKSUMS = "lib/mathmaze_ui/checksums.txt"
_PIECE = 1024  # small, since a stale word on the C stack can keep it for good


def damaged_files() -> list[str]:
    """Those that are cut, changed or missing. A drive without the list is taken on trust."""
    room = bytearray(_PIECE)
    try:
        with open(CHECKSUMS) as file:
            found = [line[9:].strip() for line in file if not _is_whole(line, room)]
    except OSError:
        found = []
    for path in found:
        if path.endswith("py"):
            # Damaged code could do anything, so importing it must fail.
            name = path.rpartition(".")[0].replace("lib/", "").replace("/__init__", "")
            sys.modules[name.replace("/", ".")] = None  # type: ignore[assignment]
    return found


def forget() -> None:
    """It runs once. A stale word on the C stack may keep this module, but not what was in it."""
    del sys.modules[__name__]
    delattr(sys.modules["mathmaze_ui"], "checkup")
    globals().clear()


def _is_whole(line: str, room: bytearray) -> bool:
    checksum, path = line.split()
    total = 0
    try:
        with open(path, "rb") as file:
            while size := file.readinto(room):
                total = crc32(room if size == _PIECE else room[:size], total)
    except OSError:
        return False
    return total == int(checksum, 16)
