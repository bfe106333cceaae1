"""The head of a book, which is one class's records on one device."""

from __future__ import annotations

from ..saves.reader import Reader
from .ids import MARK_BYTES

# A book's sections begin with its key, and then one of these or a pupil's id.
HEAD_PAGE = 0
RACES_PAGE = 255
KEY_BYTES = 2


class Book:
    def __init__(self, key: int, head: bytes) -> None:
        """Raises ValueError."""
        reader = Reader(head)
        self.key = key
        self.mark = reader.take(MARK_BYTES)
        self.closed = reader.number(0, 1)  # the memory was set back, so a new book has taken over
        self.missed = int.from_bytes(reader.take(2), "little")  # answers that found no room
        self.title = reader.take(reader.number(0, 127)).decode()
        self.life = reader.rest()

    def packed(self) -> bytes:
        title, missed = self.title.encode(), min(self.missed, 0xFFFF).to_bytes(2, "little")
        return self.mark + bytes([self.closed]) + missed + bytes([len(title)]) + title + self.life
