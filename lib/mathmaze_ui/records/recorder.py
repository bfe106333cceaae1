"""Writes the records of the pupils who are playing. Call it under a loan."""

from __future__ import annotations

import os

from mathmaze_core.pupils.book import HEAD_PAGE, RACES_PAGE
from mathmaze_core.pupils.books import Books
from mathmaze_core.pupils.life import next_run, runs_of
from mathmaze_core.pupils.record import DONE, EARLIER_RUNS, HINTS, TASK, record_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.pupils.book import Book
    from mathmaze_core.pupils.marking import Mark
    from mathmaze_core.pupils.record import Record

    from ..board import Board
    from ..saving.memory import Memory
    from .seated import Seated

_TITLE_LETTERS = 24
_RACES_BYTES = 40
# Answers leave room for stars, and stars for a head that can say that the device is full.
_SPARE_BYTES = 140
_PLENTY_BYTES = 2700
# With less, the register asks for a teacher. Kinds of step take the most room, so they give way.
LEAST_FREE_BYTES = 300


def books_on(board: Board, memory: Memory) -> Books:
    """Only a browser has no limit, and there another tab can change any page."""
    return Books(memory, board.record_room, memory.pages if board.record_room else None)


class Recorder:
    def __init__(self, board: Board, memory: Memory, seated: Seated) -> None:
        self._memory = memory
        self._books = books_on(board, memory)
        self._mark, self._title, self._ids, _, self._task, _, self._goal = seated

    def count(self, marks: list[Mark]) -> None:
        for player, place, kinds, level, done in marks:
            if any(self._ids[player : player + 1]):
                book = self.book()
                record = self.record(player)
                kinds *= self._books.has_room(LEAST_FREE_BYTES, 0)
                record.count(place, runs_of(book.life), kinds, level)
                if done and self._task:
                    record.notes[DONE] = record.done(self._task) + 1
                    record.notes[TASK] = self._task
                if not self._books.has_room(_PLENTY_BYTES, 0):
                    record.own[EARLIER_RUNS] = b""  # they help only with a restored backup
                if not self.keep(book, self._ids[player], record.packed(), _SPARE_BYTES):
                    book.missed += place != HINTS
                    self._books.write(book.key, HEAD_PAGE, book.packed())

    def note_race(self, winner: int) -> None:
        """For a league: how many there have been, and the latest winners and losers."""
        if len(self._ids) == 2 and all(self._ids):
            book = self.book()
            races = self._books.page(book.key, RACES_PAGE)
            count = (int.from_bytes(races[:2], "little") + 1 & 0xFFFF).to_bytes(2, "little")
            latest = races[2:] + bytes([self._ids[winner], self._ids[1 - winner]])
            self.keep(book, RACES_PAGE, count + latest[-_RACES_BYTES:], _SPARE_BYTES)

    def homework(self) -> tuple[int, int]:
        return self._task and self.record(0).done(self._task), self._goal

    def record(self, player: int) -> Record:
        book, pupil = self._books.open(self._mark), self._ids[player]
        data = book and pupil and self._books.page(book.key, pupil)
        if data:
            return record_of(data)
        from mathmaze_core.pupils.beginning import new_record

        return new_record(self._books, self._mark, pupil)

    def keep(self, book: Book, page: int, data: bytes, spare: int) -> bool:
        """No page is written without a head that has this run."""
        if not self._books.write(book.key, HEAD_PAGE, book.packed()):
            return False
        self._memory.life = book.life
        return self._books.write(book.key, page, data, spare)

    def book(self) -> Book:
        """This power-on joins its life when it first has something to keep."""
        book = self._books.open(self._mark)
        if not book:
            from mathmaze_core.pupils.beginning import new_book

            book = new_book(self._books, self._mark)
        if book.life != self._memory.life:
            # Not from the game's luck, which a seed can make the same on two handhelds.
            book.life = next_run(book.life, os.urandom(8))
            book.title = self._title[:_TITLE_LETTERS]
        return book
