"""All the books in a save. Each page of a book is a section, under whichever tag was free."""

from __future__ import annotations

from .book import HEAD_PAGE, RACES_PAGE, Book
from .life import FIRST_BOOK_TAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    # By a page's name: its tag, and in the low bits the bytes that it takes in the save.
    Index = dict[int, int]

    class Sections(Protocol):
        def tags(self) -> list[int]: ...
        def get(self, tag: int) -> bytes: ...
        def put(self, tag: int, data: bytes) -> None: ...


_LAST_TAG = 255
_NAME_BYTES = 3  # of a page: its book's key, and its own number
_SECTION_HEAD = 3
_SIZE_BITS = 12
_SIZE_MASK = 0xFFF


class Books:
    def __init__(self, sections: Sections, room: int = 0, index: Index | None = None) -> None:
        """`room` is the most bytes that they may take, or 0 for any number.

        Looking through a handheld's save is slow, so a caller may keep the `index` for next time.
        """
        self._sections = sections
        self._room = room
        self._index = index = {} if index is None else index
        for tag in () if index else sections.tags():
            data = sections.get(tag) if tag >= FIRST_BOOK_TAG else b""
            if len(data) > _NAME_BYTES:
                index[int.from_bytes(data[:_NAME_BYTES], "big")] = _place(tag, data)
        self.used = sum([place & _SIZE_MASK for place in index.values()])
        self.heads: list[Book] = []
        for key in sorted([name >> 8 for name in index if name & 255 == HEAD_PAGE]):
            try:
                self.heads.append(Book(key, self.page(key, HEAD_PAGE)))
            except ValueError:
                pass  # as if it were lost

    def pupils(self, key: int) -> list[int]:
        return [page for page in range(1, RACES_PAGE) if key << 8 | page in self._index]

    def page(self, key: int, page: int) -> bytes:
        place = self._index.get(key << 8 | page)
        return self._sections.get(place >> _SIZE_BITS)[_NAME_BYTES:] if place else b""

    def has_room(self, size: int, pages: int) -> bool:
        tags_left = _LAST_TAG + 1 - FIRST_BOOK_TAG - len(self._index)
        return not self._room or (self.used + size <= self._room and pages <= tags_left)

    def write(self, key: int, page: int, data: bytes, spare: int = 0) -> bool:
        """False if it grows, and would leave less than `spare` bytes. No data removes the page."""
        name = key << 8 | page
        old, section = self._index.get(name, 0), data and name.to_bytes(_NAME_BYTES, "big") + data
        if old or data:
            tag = old >> _SIZE_BITS or self._free_tag()
            more = (_place(tag, section) & _SIZE_MASK) - (old & _SIZE_MASK)
            if more > 0 and not self.has_room(more + spare, 0 if old else 1 + bool(spare)):
                return False
            self.used += more
            self._index[name] = _place(tag, section)
            self._sections.put(tag, section)
            if not data:
                del self._index[name]
        return True

    def _free_tag(self) -> int:
        tag = FIRST_BOOK_TAG
        for place in sorted(self._index.values()):
            tag += place >> _SIZE_BITS == tag
        return tag

    def open(self, mark: bytes) -> Book | None:
        """The book in which a class's answers are counted."""
        for book in self.heads:
            if book.mark == mark and not book.closed:
                return book
        return None

    def remove(self, key: int) -> None:
        for page in range(RACES_PAGE + 1):
            self.write(key, page, b"")
        self.heads = [book for book in self.heads if book.key != key]


def _place(tag: int, section: bytes) -> int:
    return tag << _SIZE_BITS | (len(section) and len(section) + _SECTION_HEAD) & _SIZE_MASK
