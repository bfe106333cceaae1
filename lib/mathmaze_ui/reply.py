"""The pupils' records as text: what a handheld answers on its console. See docs/class.md."""

from __future__ import annotations

from binascii import crc32, hexlify

from mathmaze_core.pupils.life import LIFE_BYTES, LIFE_TAG, MOST_PUPILS, PUPIL_TAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .board import Board

    Sections = Callable[[int], bytes | None]

REPLY_FORMAT = 1


def reply_lines(section: Sections) -> Iterator[str]:
    """`section` gives the bytes of a tag. The game may play on between two lines."""
    life = (section(LIFE_TAG) or b"")[:LIFE_BYTES]
    line = f"mathmaze records {REPLY_FORMAT}"
    checksum = crc32(line.encode())
    yield line
    # Records count only within a life. It comes last, so that it has every run that they name.
    data = None
    for pupil in range(MOST_PUPILS, -1, -1) if life else ():
        data = section(PUPIL_TAG + pupil if pupil else LIFE_TAG)
        if data:
            line = f"mathmaze {pupil or 'life'} {hexlify(data).decode()}"
            checksum = crc32(line.encode(), checksum)
            yield line
    # Records that were cleared meanwhile get no end, and the computer asks again.
    if (data or b"").startswith(life):
        yield "mathmaze end " + hexlify(checksum.to_bytes(4, "big")).decode()


def sending(board: Board, section: Sections) -> Iterator[bool]:
    """Each step sends what the console takes at once, and says that there may be more."""
    before = "\r\n"  # the console may be in the middle of a line
    for line in reply_lines(section):
        rest = (before + line + "\r\n").encode()
        before = ""
        while rest:
            sent = board.send(rest)
            if sent:
                rest = rest[sent:]
            yield True
    yield False
