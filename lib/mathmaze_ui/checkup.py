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
    try:
        with open(CHECKSUMS, "rb") as file:
            words = file.read().decode().split()
    except OSError:
        return []
    room = memoryview(bytearray(4096))
    found = []
    for at in range(0, len(words), 2):
        path, total = words[at + 1], 0
        try:
            with open(path, "rb") as file:
                while size := file.readinto(room):
                    total = crc32(room[:size], total)
        except OSError:
            total = -1
        if total != int(words[at], 16):
            found.append(path)
            if path.endswith("py"):
                # Damaged code could do anything, so importing it must fail.
                name = path.rpartition(".")[0].replace("lib/", "").replace("/__init__", "")
                sys.modules[name.replace("/", ".")] = None  # type: ignore[assignment]
    return found
