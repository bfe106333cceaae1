"""All the books in a save. Each page of a book is a section, under whichever tag was free."""

from __future__ import annotations

from .book import HEAD_PAGE, KEY_BYTES, RACES_PAGE, Book
from .life import FIRST_BOOK_TAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Sections(Protocol):
        def tags(self) -> list[int]: ...
        def get(self, tag: int) -> bytes: ...
        def put(self, tag: int, data: bytes) -> None: ...


_LAST_TAG = 255
_NAME_BYTES = 3  # of a page: its book's key, and its own number
_BESIDE_A_PAGE = 6  # its name, and the store's tag and length


class Books:
    def __init__(self, sections: Sections, room: int = 0) -> None:
        """`room` is the most bytes that they may take, or 0 for any number."""
        self._sections = sections
        self._room = room
        self._tags: dict[int, int] = {}  # by the page's name
        self.used = 0
        self.heads: list[Book] = []
        for tag in sections.tags():
            data = sections.get(tag) if tag >= FIRST_BOOK_TAG else b""
            if len(data) > _NAME_BYTES:
                name = int.from_bytes(data[:_NAME_BYTES], "big")
                self._tags[name] = tag
                self.used += len(data) - _NAME_BYTES + _BESIDE_A_PAGE
                if data[KEY_BYTES] == HEAD_PAGE:
                    try:
                        self.heads.append(Book(name >> 8, data[_NAME_BYTES:]))
                    except ValueError:
                        pass  # as if it were lost

    def keys(self) -> set[int]:
        """Also of books that have lost their head."""
        return {name >> 8 for name in self._tags}

    def pages(self, key: int) -> list[int]:
        return sorted([name & 255 for name in self._tags if name >> 8 == key])

    def pupils(self, key: int) -> list[int]:
        return [page for page in self.pages(key) if HEAD_PAGE < page < RACES_PAGE]

    def page(self, key: int, page: int) -> bytes:
        tag = self._tags.get(key << 8 | page)
        return self._sections.get(tag)[_NAME_BYTES:] if tag else b""

    def has_room(self, size: int, pages: int) -> bool:
        tags_left = _LAST_TAG + 1 - FIRST_BOOK_TAG - len(self._tags)
        return not self._room or (self.used + size <= self._room and pages <= tags_left)

    def write(self, key: int, page: int, data: bytes, spare: int = 0) -> bool:
        """False if it grows, and would leave less than `spare` bytes. No data removes the page."""
        name, old = key << 8 | page, self.page(key, page)
        tag = self._tags.get(name) or self._free_tag()
        more = len(data) - len(old) + _BESIDE_A_PAGE * (bool(data) - bool(old))
        if more > 0 and not self.has_room(more + spare, 0 if old else 1 + bool(spare)):
            return False
        if data != old:
            self.used += more
            self._tags[name] = tag
            self._sections.put(tag, data and name.to_bytes(_NAME_BYTES, "big") + data)
            if not data:
                del self._tags[name]
        return True

    def _free_tag(self) -> int:
        tag, taken = FIRST_BOOK_TAG, list(self._tags.values())
        while tag in taken:
            tag += 1
        return tag

    def open(self, mark: bytes) -> Book | None:
        """The book in which a class's answers are counted."""
        for book in self.heads:
            if book.mark == mark and not book.closed:
                return book
        return None

    def remove(self, key: int) -> None:
        for page in self.pages(key):
            self.write(key, page, b"")
        self.heads = [book for book in self.heads if book.key != key]
