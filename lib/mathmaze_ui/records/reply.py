"""The pupils' records as text: what a handheld answers on its console. See docs/formats.md."""

from __future__ import annotations

from binascii import crc32, hexlify

from mathmaze_core.pupils.book import HEAD_PAGE, KEY_BYTES
from mathmaze_core.pupils.ids import MARK_BYTES, split_seats
from mathmaze_core.pupils.life import FIRST_BOOK_TAG, LIFE_BYTES, LIFE_TAG, PUPIL_TAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    from ..board import Board

    class Saved(Protocol):
        def tags(self) -> list[int]: ...
        def get(self, tag: int) -> bytes: ...


REPLY_FORMAT = 2
_TITLE_AT = 11  # in a head's section, after the byte that gives its length


def has_records(store: Saved) -> bool:
    return max([0] + store.tags()) > PUPIL_TAG  # noqa: RUF005


def reply_lines(store: Saved, seats: bytes = b"") -> Iterator[str]:
    """With `seats`, only those pupils' records. The game may play on between two lines."""
    line = f"mathmaze records {REPLY_FORMAT}"
    checksum = crc32(line.encode())
    yield line
    tags = [tag for tag in store.tags() if tag > PUPIL_TAG or tag == LIFE_TAG]
    if seats:
        tags = _of_pupils(store, tags, seats)
    lives = {tag: _life(store, tag) for tag in tags if _is_head(store, tag)}
    # Records count only within a life. It comes last, so that it has every run that they name.
    for tag in [tag for tag in tags if tag not in lives] + sorted(lives):
        name = "page" if tag >= FIRST_BOOK_TAG else "life" if tag == LIFE_TAG else tag - PUPIL_TAG
        if store.get(tag):
            line = f"mathmaze {name} {hexlify(store.get(tag)).decode()}"
            checksum = crc32(line.encode(), checksum)
            yield line
    # Records that were cleared meanwhile get no end, and the computer asks again.
    if all(_life(store, tag) == lives[tag] for tag in lives):
        yield "mathmaze end " + hexlify(checksum.to_bytes(4, "big")).decode()


def _is_head(store: Saved, tag: int) -> bool:
    page = store.get(tag)[KEY_BYTES : KEY_BYTES + 1]
    return tag == LIFE_TAG or (tag >= FIRST_BOOK_TAG and page == bytes([HEAD_PAGE]))


def _life(store: Saved, tag: int) -> bytes:
    head = store.get(tag)
    at = 0 if tag == LIFE_TAG else _TITLE_AT + sum(head[_TITLE_AT - 1 : _TITLE_AT])
    return head[at : at + LIFE_BYTES]


def _of_pupils(store: Saved, tags: list[int], seats: bytes) -> list[int]:
    mark, ids = split_seats(seats)
    starts = {tag: store.get(tag)[: KEY_BYTES + 1 + MARK_BYTES] for tag in tags}
    keys = [start[:KEY_BYTES] for start in starts.values() if start[KEY_BYTES:] == b"\0" + mark]
    names = [key + bytes([page]) for key in keys for page in b"\0" + ids]
    return [tag for tag in tags if tag >= FIRST_BOOK_TAG and starts[tag][: KEY_BYTES + 1] in names]


def sending(board: Board, store: Saved) -> Iterator[bool]:
    """Each step sends what the console takes at once, and says that there may be more."""
    before = "\r\n"  # the console may be in the middle of a line
    for line in reply_lines(store):
        rest = (before + line + "\r\n").encode()
        before = ""
        while rest:
            sent = board.send(rest)
            if sent:
                rest = rest[sent:]
            yield True
    yield False
