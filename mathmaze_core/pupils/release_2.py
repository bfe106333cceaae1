"""Moves the records that release 2 kept into a book of the untitled class."""

from __future__ import annotations

from ..saves.reader import Reader
from ..saves.sections import JOURNEY
from .beginning import new_book
from .book import HEAD_PAGE
from .ids import UNTITLED
from .life import LIFE_TAG, MOST_PUPILS, PUPIL_TAG
from .record import BY_LEVEL, IN_RUN, LEVEL, MISSED, PRACTISED, RUN, TOP_NOTE, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .books import Books, Sections


def old_record(data: bytes) -> Record:
    """Raises ValueError. Its answers are at no level, since it knew only the latest one's."""
    record, reader = Record(), Reader(data)
    for place in range(BY_LEVEL):
        record.counts[place] = reader.number(0, TOP_NOTE)
    for place in (RUN, IN_RUN, LEVEL, PRACTISED, MISSED):
        record.notes[place] = reader.number(0, TOP_NOTE)
    record.own[JOURNEY] = reader.rest()[:255]
    return record


def move_over(sections: Sections, books: Books) -> None:
    """The life goes on, so what a class file has counted is not counted again."""
    old = [pupil for pupil in range(1, MOST_PUPILS + 1) if sections.get(PUPIL_TAG + pupil)]
    life = sections.get(LIFE_TAG)
    sections.put(LIFE_TAG, b"")
    if not old:
        return
    # An older page in the same browser can go on writing such records.
    closed = int(books.open(UNTITLED) is not None)
    book = new_book(books, UNTITLED)
    book.life, book.closed = life, closed
    books.write(book.key, HEAD_PAGE, book.packed())
    for pupil in old:
        try:
            record = old_record(sections.get(PUPIL_TAG + pupil))
        except ValueError:
            record = Record()
        if not life:
            record.start_again()
        books.write(book.key, pupil, record.packed())
        sections.put(PUPIL_TAG + pupil, b"")
