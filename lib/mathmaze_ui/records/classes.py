"""The classes on a device, for the register and the teacher's pages."""

from __future__ import annotations

from mathmaze_core.pupils.handout import untitled
from mathmaze_core.pupils.ids import MARK_BYTES, UNTITLED, split_seats
from mathmaze_core.pupils.life import FIRST_BOOK_TAG, OFFERED_TAG, SEATS_TAG
from mathmaze_core.pupils.record import record_of
from mathmaze_core.pupils.stars import best_stars
from mathmaze_core.saves.sections import JOURNEY

from .recorder import LEAST_FREE_BYTES, books_on
from .seated import handouts_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.pupils.book import Book
    from mathmaze_core.pupils.books import Books
    from mathmaze_core.pupils.handout import Handout
    from mathmaze_core.pupils.record import Record

    from ..board import Board
    from ..saving.memory import Memory

_LEAST_FREE_PAGES = 10
_OFFERED_BYTES = 32


class Classes:
    def __init__(self, board: Board, memory: Memory) -> None:
        self._board = board
        self._memory = memory
        self._all = handouts_on(board)
        self.handed = [handout for handout in self._all if handout.numbers()]
        size = memory.settings.number("class_size")
        if size and not self.handed:
            self.handed = [untitled(size)]

    def listed(self, handout: Handout) -> list[int]:
        """The numbers in a class, and of anyone beyond an untitled one's size who has a record."""
        books, numbers = self._books(), handout.numbers()
        for book in books.heads:
            if book.mark == handout.mark == UNTITLED:
                numbers += books.pupils(book.key)
        return sorted(set(numbers))

    def record(self, handout: Handout, number: int) -> Record:
        """All that this device has counted for a pupil."""
        books, total = self._books(), record_of(b"")
        pupil = number if handout.mark == UNTITLED else handout.seats(bytes([number]))[MARK_BYTES]
        for book in books.heads:
            if book.mark == handout.mark and pupil:
                counts = record_of(books.page(book.key, pupil)).counts
                total.counts = [sum(pair) for pair in zip(total.counts, counts)]
        return total

    def offers_stars(self, handout: Handout) -> bool:
        """Whether the class is new here, and the guest's stars may be one of its pupils'."""
        known = [book for book in self._books().heads if book.mark == handout.mark]
        offered = self._memory.get(OFFERED_TAG)
        marks = [offered[at : at + MARK_BYTES] for at in range(0, len(offered), MARK_BYTES)]
        return bool(self._memory.get(JOURNEY)) and not known and handout.mark not in marks

    def give_stars(self, handout: Handout, number: int) -> None:
        """To nobody, if the number is 0."""
        memory = self._memory
        memory.put(OFFERED_TAG, (memory.get(OFFERED_TAG) + handout.mark)[-_OFFERED_BYTES:])
        if number in handout.numbers():
            from .markbook import Markbook

            markbook = Markbook(self._board, memory, handout.seats(bytes([number])))
            markbook.put(JOURNEY, memory.get(JOURNEY))
            stars = markbook.get(JOURNEY)
            if stars == best_stars(stars, memory.get(JOURNEY)):  # unless the device is full
                memory.put(JOURNEY, b"")

    def others(self) -> list[str]:
        """The titles of the classes that are no longer here, but whose records are."""
        from .tidying import is_counted

        books = self._books()
        left = [book for book in self._left(books) if not is_counted(books, book, self._all)]
        return sorted({book.title for book in left})

    def is_full(self) -> bool:
        """Or soon will be."""
        return not self._books().has_room(LEAST_FREE_BYTES, _LEAST_FREE_PAGES)

    def clear(self, handout: Handout | None) -> None:
        """One class's records, or else those of `others`."""
        books = self._books()
        own = [book for book in books.heads if handout and book.mark == handout.mark]
        for book in own if handout else self._left(books):
            books.remove(book.key)
        # The saved game loses its pupils too, since their numbers may now be other children's.
        if handout and split_seats(self._memory.get(SEATS_TAG))[0] == handout.mark:
            self._memory.put(SEATS_TAG, b"")

    def clear_all(self) -> None:
        """Also pages that have lost their book's head."""
        memory = self._memory
        for tag in memory.tags():
            if tag >= FIRST_BOOK_TAG or tag == SEATS_TAG:
                memory.put(tag, b"")
        memory.pages.clear()

    def _books(self) -> Books:
        return books_on(self._board, self._memory)

    def _left(self, books: Books) -> list[Book]:
        here = [handout.mark for handout in self.handed]
        return [book for book in books.heads if book.life and book.mark not in here]
