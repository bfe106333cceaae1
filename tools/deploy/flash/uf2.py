"""The UF2 format: blocks of 512 bytes, each with an address and a page of flash."""

import struct
from typing import NamedTuple

RP2040 = 0xE48BFF56
RP2350 = range(0xE48BFF57, 0xE48BFF5C)
BLOCK, PAGE, SECTOR = 512, 256, 4096
_LAYOUT = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_NOT_FLASH, _HAS_FAMILY = 0x1, 0x2000


class Block(NamedTuple):
    address: int
    data: bytes
    family: int | None


def read(data: bytes) -> list[Block]:
    """Raises ValueError, which says what is wrong with the file."""
    if not data.startswith(b"UF2\n"):
        raise ValueError("it is not a UF2 file")
    damaged = ValueError("it is cut short or damaged")
    if len(data) % BLOCK:
        raise damaged
    blocks, missing = [], set[tuple[int, int]]()
    totals: dict[int, int] = {}
    for *magic, flags, address, size, number, total, family, page, end in _LAYOUT.iter_unpack(data):
        if (*magic, end) != _MAGIC or not number < total <= 1 << 17 or size > len(page):
            raise damaged
        if family not in totals:
            totals[family] = total
            missing |= {(family, number) for number in range(total)}
        missing.discard((family, number))
        if not flags & _NOT_FLASH:
            blocks.append(Block(address, page[:size], family if flags & _HAS_FAMILY else None))
    # An RP2350's file begins with one block of a family of its own, which claims to be two.
    if not blocks or any(family not in RP2350 for family, _ in missing):
        raise damaged
    return blocks


def written(parts: dict[int, bytes]) -> bytes:
    """A file for the RP2040 that puts each part at its address, which starts a sector.

    The boot ROM erases one sector for each run of 16 block numbers, so every part is filled up
    to whole sectors. Without that, the next part would be written over flash that is not erased.
    """
    pages = []
    for start, data in sorted(parts.items()):
        data += b"\xff" * (-len(data) % SECTOR)
        pages += [(start + at, data[at : at + PAGE]) for at in range(0, len(data), PAGE)]
    return b"".join(
        _LAYOUT.pack(
            *_MAGIC[:2], _HAS_FAMILY, address, PAGE, number, len(pages), RP2040, page, _MAGIC[2]
        )
        for number, (address, page) in enumerate(pages)
    )
