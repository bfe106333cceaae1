"""The books of records in a save's sections."""

from dataclasses import dataclass
from typing import NamedTuple

from mathmaze_core.pupils.book import RACES_PAGE, Book
from mathmaze_core.pupils.books import Books
from mathmaze_core.pupils.ids import LAST_ID
from mathmaze_core.pupils.life import MARKS_AT
from mathmaze_core.pupils.record import TOP_COUNT, Record
from mathmaze_core.pupils.release_2 import move_over

from .visit import Race


class ReadBook(NamedTuple):
    mark: bytes
    title: str
    life: bytes
    missed: int
    records: dict[int, bytes]  # by id
    races: tuple[Race, ...]


@dataclass(frozen=True)
class Reply:
    """All that one device holds."""

    books: tuple[ReadBook, ...]


class Sections(dict[int, bytes]):
    """A save that is kept nowhere."""

    def tags(self) -> list[int]:
        return sorted(tag for tag, data in self.items() if data)

    def get(self, tag: int) -> bytes:  # type: ignore[override]
        return super().get(tag, b"")

    def put(self, tag: int, data: bytes) -> None:
        self[tag] = data


def reply_of(saved: dict[int, bytes]) -> Reply:
    """Raises ValueError for records that no game has written."""
    sections = Sections(saved)
    books = Books(sections)
    move_over(sections, books)
    return Reply(tuple(_read(books, book) for book in books.heads if book.life))


def _read(books: Books, book: Book) -> ReadBook:
    records = {pupil: books.page(book.key, pupil) for pupil in books.pupils(book.key)}
    most = max((max(Record(data).counts) for data in records.values()), default=0)
    if len(book.life) < MARKS_AT or most > TOP_COUNT or max(records, default=0) > LAST_ID:
        raise ValueError("its records are not a handheld's")
    page = books.page(book.key, RACES_PAGE)
    pairs = list(zip(page[2::2], page[3::2], strict=True))
    first = int.from_bytes(page[:2], "little") - len(pairs) + 1
    races = tuple(Race(place, *pair) for place, pair in enumerate(pairs, first))
    return ReadBook(book.mark, book.title, book.life, book.missed, records, races)
