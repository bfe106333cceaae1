"""The pupils' records as text: what a handheld answers on its console. See docs/class.md."""

from __future__ import annotations

from binascii import crc32, hexlify

from mathmaze_core.pupils.life import LIFE_TAG, MOST_PUPILS, PUPIL_TAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

REPLY_FORMAT = 1


def reply_lines(section: Callable[[int], bytes | None]) -> Iterator[str]:
    """`section` gives the bytes of a tag. All are taken at once, so the game may play on."""
    sections = [section(PUPIL_TAG + n if n else LIFE_TAG) for n in range(MOST_PUPILS + 1)]
    line = f"mathmaze records {REPLY_FORMAT}"
    checksum = crc32(line.encode())
    yield line
    for pupil, data in enumerate(sections):
        if data:
            line = f"mathmaze {pupil or 'life'} {hexlify(data).decode()}"
            checksum = crc32(line.encode(), checksum)
            yield line
    yield "mathmaze end " + hexlify(checksum.to_bytes(4, "big")).decode()
