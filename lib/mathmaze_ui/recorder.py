"""Reads and writes the records of the pupils who are playing."""

from __future__ import annotations

import os

from mathmaze_core.pupils.book import HEAD_PAGE, RACES_PAGE
from mathmaze_core.pupils.books import Books
from mathmaze_core.pupils.life import next_run, runs_of
from mathmaze_core.pupils.marking import (
    done_of,
    level_of,
    mark,
    mark_homework,
    practice_of,
    set_practice,
)
from mathmaze_core.pupils.record import EARLIER_RUNS, HINTS
from mathmaze_core.pupils.stars import best_stars
from mathmaze_core.saves.sections import JOURNEY, PRACTICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.game import Game
    from mathmaze_core.pupils.book import Book
    from mathmaze_core.pupils.record import Record

    from .board import Board
    from .memory import Memory
    from .seated import Seated

_TITLE_LETTERS = 24
_RACES_BYTES = 40
# Answers leave room for stars, and stars for a head that can say that the device is full.
_SPARE_BYTES = 140
_HEAD_BYTES = 80
_PLENTY_BYTES = 2700


class Recorder:
    def __init__(self, board: Board, memory: Memory, seated: Seated) -> None:
        self._memory = memory
        self._books = Books(memory, board.record_room)
        self._mark, self._title, self._ids, self._stars, self._task, self._kind, self._goal = seated

    def count(self, game: Game, hinted: list[int], answered: bool) -> None:
        """Counts a hint for each of those players, and the answer that has just been judged."""
        for place, player in enumerate(hinted + [game.answered] * answered):
            if any(self._ids[player : player + 1]) and player != game.rules.robot:
                book, record = self._book(), self._record(player)
                if place < len(hinted):
                    record.count(HINTS, runs_of(book.life), 0, level_of(game))
                else:
                    mark(record, game, runs_of(book.life))
                    if self._task:
                        mark_homework(record, game, self._task, self._kind)
                if not self._books.has_room(_PLENTY_BYTES, 0):
                    record.own[EARLIER_RUNS] = b""  # they help only with a restored backup
                if not self._keep(book, self._ids[player], record.packed(), _SPARE_BYTES):
                    book.missed += place == len(hinted)
                    self._books.write(book.key, HEAD_PAGE, book.packed())
        rules = game.rules
        duel = rules.racing and rules.robot is None and rules.players == len(self._ids) == 2
        if answered and duel and all(self._ids) and game.winners():
            self._note_race(game.winners()[0])

    def _note_race(self, winner: int) -> None:
        """For a league: how many there have been, and the latest winners and losers."""
        book = self._book()
        races = self._books.page(book.key, RACES_PAGE)
        count = (int.from_bytes(races[:2], "little") + 1 & 0xFFFF).to_bytes(2, "little")
        latest = races[2:] + bytes([self._ids[winner], self._ids[1 - winner]])
        self._keep(book, RACES_PAGE, count + latest[-_RACES_BYTES:], _SPARE_BYTES)

    def homework(self) -> tuple[int, int]:
        return self._task and done_of(self._record(0), self._task), self._goal

    def get(self, tag: int) -> bytes:
        """One of player 1's own sections."""
        record = self._record(0)
        if tag == PRACTICE:
            return practice_of(record)
        data = record.own.get(tag, b"")
        return best_stars(data, self._stars) if tag == JOURNEY else data

    def put(self, tag: int, data: bytes) -> None:
        if data == self.get(tag):
            return
        book, record = self._book(), self._record(0)
        if tag == PRACTICE:
            set_practice(record, data)
        else:
            record.own[tag] = best_stars(data, record.own[tag]) if tag == JOURNEY else data
        self._keep(book, self._ids[0], record.packed(), _HEAD_BYTES)

    def _record(self, player: int) -> Record:
        return self._books.record(self._mark, self._ids[player])

    def _keep(self, book: Book, page: int, data: bytes, spare: int) -> bool:
        """No page is written without a head that has this run."""
        if not self._books.write(book.key, HEAD_PAGE, book.packed()):
            return False
        self._memory.life = book.life
        return self._books.write(book.key, page, data, spare)

    def _book(self) -> Book:
        """This power-on joins its life when it first has something to keep."""
        book = self._books.open(self._mark)
        if book.life != self._memory.life:
            # Not from the game's luck, which a seed can make the same on two handhelds.
            book.life = next_run(book.life, os.urandom(8))
            book.title = self._title[:_TITLE_LETTERS]
        return book
