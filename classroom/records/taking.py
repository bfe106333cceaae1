"""Adds a class's own books to its file, and counts each answer once."""

from dataclasses import dataclass, field
from datetime import date

from mathmaze_core.pupils.ids import UNTITLED, number_of
from mathmaze_core.pupils.life import MOST_PUPILS
from mathmaze_core.pupils.record import TOP_COUNT, Record

from ..classes.school_class import Member, SchoolClass
from .counts import Counts
from .news import Reading, news
from .sections import ReadBook, Reply
from .visit import Entry, Visit


@dataclass
class Taken:
    answers: int = 0  # that were new
    pupils: set[int] = field(default_factory=set)  # the numbers of those who had a record
    own: bool = False  # whether any book was this class's
    others: dict[bytes, str] = field(default_factory=dict)  # the other classes' titles, by mark
    missed: int = 0  # answers for which a device had no room
    unsure: int = 0  # answers that are not counted, since they may be either of two children's
    full: bool = False  # a counter has reached its top


def take(
    klass: SchoolClass, replies: list[Reply], day: date, untitled: bool | None = None
) -> Taken:
    """`untitled` is the teacher's word on whether records with no class are this one's."""
    taken = Taken()
    for reply in replies:
        for book in reply.books:
            if book.mark == klass.mark or (
                book.mark == UNTITLED and _owns_untitled(klass, book, reply, untitled)
            ):
                taken.own = True
                klass.takes_untitled |= book.mark == UNTITLED
                _take_book(klass, book, day, taken)
            else:
                taken.others[book.mark] = book.title
    return taken


def _owns_untitled(klass: SchoolClass, book: ReadBook, reply: Reply, told: bool | None) -> bool:
    if klass.visits_to(book.life):
        return True
    if told is not None:
        return told
    shared = any(other.mark not in (UNTITLED, klass.mark) for other in reply.books)
    return (klass.takes_untitled or not klass.title) and not shared


def _take_book(klass: SchoolClass, book: ReadBook, day: date, taken: Taken) -> None:
    earlier, entries = klass.visits_to(book.life), {}
    for pupil, packed in book.records.items():
        record = Record(packed)
        taken.pupils.add(number_of(pupil))
        taken.full |= max(record.counts) >= TOP_COUNT
        seen = [(old.life, old.entries[pupil]) for old in earlier if pupil in old.entries]
        if any(life == book.life and old.packed == packed for life, old in seen):
            continue
        gained = _gain(seen, Reading(book.life, record))
        if not _is_known(klass, book, pupil):
            taken.unsure += gained.answers
        # A record can change by its stars or its level alone.
        elif any(gained) or all(packed != old.packed for _, old in seen):
            entries[pupil] = Entry(packed, gained)
            klass.everyone.setdefault(pupil, Member(pupil))
            taken.answers += gained.answers
    known = {race for old in earlier for race in old.races}
    races = tuple(
        race
        for race in book.races
        if race not in known and all(_is_known(klass, book, pupil) for pupil in race[1:])
    )
    taken.missed += book.missed
    if entries or races or book.missed > max((old.missed for old in earlier), default=0):
        klass.visits.append(Visit(day, book.life, entries, races, book.missed))


def _is_known(klass: SchoolClass, book: ReadBook, pupil: int) -> bool:
    """A device that was never handed the class cannot tell two holders of a number apart."""
    if book.mark == UNTITLED:
        return pupil <= MOST_PUPILS and pupil + MOST_PUPILS not in klass.everyone
    return pupil <= MOST_PUPILS or pupil in klass.everyone


def _gain(seen: list[tuple[bytes, Entry]], now: Reading) -> Counts:
    """As a rule the last reading holds all that was counted, and then the others can be spared."""
    if seen:
        last = Reading(seen[-1][0], seen[-1][1].record)
        gained = Counts(news([last], now))
        counted = Counts.sum(entry.gained for _, entry in seen)
        if list(counted) == last.counts and list(Counts.sum([counted, gained])) == now.counts:
            return gained
    return Counts(news([Reading(life, entry.record) for life, entry in seen], now))
