"""A model of the flash under a drive, as CircuitPython's two layers write it. No chip was used.

The RP2's follows ports/raspberrypi/supervisor/internal_flash.c, and the SAMD51's
supervisor/shared/external_flash/external_flash.c. Both gather blocks of one sector in a cache, and
then erase and program that sector.
"""

import copy
from collections import Counter

SECTOR = 4096
BLOCK = 512
ERASED = b"\xff"


class DriveFlash:
    """The save file from `offset` on, between other files' bytes."""

    def __init__(self, chip, file, offset, change):
        self.chip, self.offset, self.size = chip, offset, len(file)
        self.bytes = bytearray(b"G" * offset + file + b"G" * (2 * SECTOR - offset))
        self.erases = Counter()
        self.heap_has_room = True  # for a SAMD51's cache
        self._change = change
        self.power_on()

    def power_on(self):
        self._sector, self._dirty = None, {}
        self._has_cache = self.chip == "rp2040"

    def copy(self, change):
        other = copy.copy(self)
        other.bytes, other.erases, other._change = self.bytes[:], Counter(), change
        other.power_on()
        return other

    def others(self):
        """All that is not ours to write: other files, and the save file's first block."""
        return self.bytes[: self.offset + BLOCK] + self.bytes[self.offset + self.size :]

    def read(self, start, end):
        if self.chip == "rp2040":
            self.flush()
        data = self.bytes[start:end]
        for at, block in self._dirty.items():
            low, high = max(at, start), min(at + BLOCK, end)
            if low < high:
                data[low - start : high - start] = block[low - at : high - at]
        return bytes(data)

    def write_block(self, at, block):
        if self._sector != at // SECTOR or (self.chip == "samd51" and at in self._dirty):
            # Its test for an erased block looks at four bytes, and then at the wrong buffer.
            if self.chip == "samd51" and self.bytes[at : at + 4] == ERASED * 4:
                mixed = bytes(old & new for old, new in zip(self.bytes[at : at + BLOCK], block))
                self._change(self.bytes, at, mixed)
                return
            self.flush()
            self._has_cache |= self.heap_has_room
            self.erases["scratch"] += not self._has_cache
            self._sector = at // SECTOR
        self._dirty[at] = block

    def flush(self):
        if self._sector is None:
            return
        start = self._sector * SECTOR
        sector = self.bytes[start : start + SECTOR]
        for at, block in self._dirty.items():
            sector[at - start : at - start + BLOCK] = block
        self.erases[self._sector] += 1
        self._sector, self._dirty = None, {}
        self._change(self.bytes, start, ERASED * SECTOR)
        self._change(self.bytes, start, sector)


class SaveFile:
    """A handle that fails for any use that would make FatFs write the FAT or a folder."""

    def __init__(self, flash, writable):
        self._flash, self._writable, self._at = flash, writable, 0
        self.closed = False

    def seek(self, at, whence=0):
        self._at = at + (self._flash.size if whence == 2 else 0)
        assert not self.closed and self._at <= self._flash.size
        return self._at

    def read(self, size):
        start = self._flash.offset + self._at
        return self._flash.read(start, self._flash.offset + self.seek(self._at + size))

    def readinto(self, room):
        room[:] = self.read(len(room))

    def write(self, data):
        if not self._writable:
            raise OSError("read-only")
        assert self._at % BLOCK == len(data) % BLOCK == 0
        start = self._flash.offset + self._at
        self.seek(self._at + len(data))
        for at in range(0, len(data), BLOCK):
            self._flash.write_block(start + at, bytes(data[at : at + BLOCK]))

    def close(self):
        self.closed = True
