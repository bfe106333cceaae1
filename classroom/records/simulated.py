"""A handheld that is only its records, for a sample class. Its answers are told, not played."""

from collections.abc import Iterable
from random import Random

from mathmaze_core.pupils.beginning import new_book
from mathmaze_core.pupils.book import HEAD_PAGE
from mathmaze_core.pupils.books import Books
from mathmaze_core.pupils.ids import UNTITLED
from mathmaze_core.pupils.life import next_run, runs_of
from mathmaze_core.pupils.record import HINTS, Record
from mathmaze_ui.records.reply import reply_lines

from .sections import Reply, Sections, reply_of


class SimulatedHandheld:
    def __init__(self, chance: Random, mark: bytes = UNTITLED, title: str = "") -> None:
        self.sections = Sections()
        self._chance = chance
        self._mark = mark
        self._title = title

    def switch_on(self) -> None:
        books = Books(self.sections)
        book = books.open(self._mark) or new_book(books, self._mark)
        book.life, book.title = next_run(book.life, self._chance.randbytes(8)), self._title
        books.write(book.key, HEAD_PAGE, book.packed())
        self._books, self._book = books, book

    def count(
        self, pupil: int, level: int, answers: Iterable[tuple[int, int]], hints: int = 0
    ) -> None:
        """`answers` are (outcome, kinds of step). Level 0 is the journey."""
        record, run = self.record(pupil), runs_of(self._book.life)
        for outcome, kinds in [*answers, *[(HINTS, 0)] * hints]:
            record.count(outcome, run, kinds, level)
        self.keep(pupil, record)

    def record(self, pupil: int) -> Record:
        return Record(self._books.page(self._book.key, pupil))

    def keep(self, pupil: int, record: Record) -> None:
        self._books.write(self._book.key, pupil, record.packed())

    def text(self) -> str:
        return "\r\n".join(reply_lines(self.sections)) + "\r\n"

    def reply(self) -> Reply:
        return reply_of(self.sections)
