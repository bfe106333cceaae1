"""Puts the books of records in order, at power-on."""

from __future__ import annotations

from mathmaze_core.pupils.book import HEAD_PAGE, RACES_PAGE
from mathmaze_core.pupils.books import Books
from mathmaze_core.pupils.life import FIRST_BOOK_TAG, PUPIL_TAG
from mathmaze_core.pupils.record import record_of
from mathmaze_core.saves.sections import JOURNEY, SET_BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.pupils.book import Book
    from mathmaze_core.pupils.handout import Handout

    from ..board import Board
    from ..saving.memory import Memory


def tidy_records(board: Board, memory: Memory) -> None:
    books = Books(memory, 0, memory.pages)
    if any(PUPIL_TAG < tag < FIRST_BOOK_TAG for tag in memory.tags()):
        from mathmaze_core.pupils.release_2 import move_over

        move_over(memory, books)
    if memory.get(SET_BACK):
        # A class file may know more than these books. Counting on in them would hide new answers.
        memory.put(SET_BACK, b"")
        for book in books.heads:
            book.closed = 1
            books.write(book.key, HEAD_PAGE, book.packed())
    if books.heads and board.record_room and board.classes():
        _make_room(board, books)
    memory.write()


def _make_room(board: Board, books: Books) -> None:
    """Drops what a class file has counted. A book in use stays while there is plenty of room."""
    from .seated import handouts_on

    handouts, crowded = handouts_on(board), books.used > board.record_room // 3
    playing = [handout.mark for handout in handouts if handout.numbers()]
    for book in list(books.heads):
        in_use = book.mark in playing and not book.closed
        emptied = any(book.mark) and not book.life  # and not played in since
        if (crowded or not in_use) and (emptied or is_counted(books, book, handouts)):
            if in_use:
                _empty(books, book)
            else:
                books.remove(book.key)


def is_counted(books: Books, book: Book, handouts: list[Handout]) -> bool:
    from mathmaze_core.pupils.receipt import receipt_for

    records = ((pupil, books.page(book.key, pupil)) for pupil in books.pupils(book.key))
    receipt = receipt_for(book.life, book.missed, records)
    return any(receipt in handout.receipts for handout in handouts)


def _empty(books: Books, book: Book) -> None:
    """What stays is known only here, such as the lessons that a child has seen."""
    books.write(book.key, RACES_PAGE, b"")
    for pupil in books.pupils(book.key):
        record = record_of(books.page(book.key, pupil))
        record.start_again()
        record.own[JOURNEY] = b""
        books.write(book.key, pupil, record.packed())
    book.life, book.missed = b"", 0
    books.write(book.key, HEAD_PAGE, book.packed())
