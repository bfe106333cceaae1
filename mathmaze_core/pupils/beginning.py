"""Begins a book, or a pupil's record in one. It is seldom needed, so it is loaded apart."""

from __future__ import annotations

from ..saves.sections import JOURNEY
from .book import KEY_BYTES, RACES_PAGE, Book
from .record import record_of
from .stars import best_stars

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .books import Books
    from .record import Record


def new_book(books: Books, mark: bytes) -> Book:
    """It has no life yet, and its head is still to be written."""
    key = int.from_bytes(mark[:KEY_BYTES], "big")
    while key in [book.key for book in books.heads]:
        key = key + 1 & 0xFFFF
    # Damage can leave pages with no head. In a new life they would be counted again.
    books.write(key, RACES_PAGE, b"")
    for pupil in books.pupils(key):
        record = record_of(books.page(key, pupil))
        record.start_again()
        books.write(key, pupil, record.packed())
    books.heads.append(Book(key, mark + bytes(4)))
    return books.heads[-1]


def new_record(books: Books, mark: bytes, pupil: int) -> Record:
    """The child goes on from where they were in the class's closed books."""
    record, stars = record_of(b""), b""
    for book in books.heads:
        if book.mark == mark and books.page(book.key, pupil):
            record = record_of(books.page(book.key, pupil))
            stars = best_stars(stars, record.own.get(JOURNEY, b""))
    record.start_again()
    record.own[JOURNEY] = stars
    return record
