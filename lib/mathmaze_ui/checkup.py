"""Compares our files with the checksums that the build gave them, before any of them is used."""

from __future__ import annotations

import sys
from binascii import crc32

CHECKSUMS = "lib/mathmaze_ui/checksums.txt"


def damaged_files() -> list[str]:
    """Those that are cut, changed or missing. A drive without the list is taken on trust."""
    # It runs once, and need not stay on the heap.
    sys.modules.pop(__name__, None)
    if hasattr(sys.modules["mathmaze_ui"], "checkup"):
        delattr(sys.modules["mathmaze_ui"], "checkup")
    # In a list that is emptied, since a stale word on the stack keeps this call's things for good.
    room = [memoryview(bytearray(4096))]
    try:
        with open(CHECKSUMS) as file:
            found = [line[9:].strip() for line in file if not _is_whole(line, room[0])]
    except OSError:
        found = []
    room.clear()
    for path in found:
        if path.endswith("py"):
            # Damaged code could do anything, so importing it must fail.
            name = path.rpartition(".")[0].replace("lib/", "").replace("/__init__", "")
            sys.modules[name.replace("/", ".")] = None  # type: ignore[assignment]
    return found


def _is_whole(line: str, room: memoryview) -> bool:
    checksum, path = line.split()
    total = 0
    try:
        with open(path, "rb") as file:
            while size := file.readinto(room):
                total = crc32(room[:size], total)
    except OSError:
        return False
    return total == int(checksum, 16)
