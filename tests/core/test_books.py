"""A save's books of records: their room, their beginnings, their receipts and their handouts."""

from binascii import crc32

import pytest

from classroom.records.sections import Sections
from mathmaze_core.pupils.beginning import new_book, new_record
from mathmaze_core.pupils.book import HEAD_PAGE, RACES_PAGE, Book
from mathmaze_core.pupils.books import Books
from mathmaze_core.pupils.handout import handouts_in, untitled
from mathmaze_core.pupils.ids import UNTITLED, split_seats
from mathmaze_core.pupils.life import LIFE_TAG, PUPIL_TAG
from mathmaze_core.pupils.receipt import receipt_for
from mathmaze_core.pupils.record import COUNTERS, PRACTISED, Record
from mathmaze_core.pupils.release_2 import move_over
from mathmaze_core.saves.sections import BOOKMARK, JOURNEY


def a_record(answers=0, stars=b"", bookmark=b""):
    record = Record()
    record.counts[0], record.own = answers, {JOURNEY: stars, BOOKMARK: bookmark}
    return record.packed()


def a_book(books, mark, pages=None):
    book = new_book(books, mark)
    for page, data in {HEAD_PAGE: book.packed(), **(pages or {})}.items():
        books.write(book.key, page, data)
    return book


def test_a_page_takes_six_bytes_more_than_its_data_and_may_fill_the_room_exactly():
    books = Books(sections := Sections(), 100)
    assert not books.write(1, 1, bytes(95)) and not books.write(1, 1, bytes(85), spare=10)
    assert books.write(1, 1, bytes(84), spare=10) and books.used == 90
    assert books.write(1, 1, bytes(94)) and books.used == Books(sections).used == 100
    assert not books.write(1, 1, bytes(95)) and books.write(1, 1, b"x" * 94, spare=50)
    assert books.write(1, 1, b"") and (books.used, sections.tags()) == (0, [])


def test_the_last_tag_is_kept_for_a_head_and_a_freed_tag_is_used_again():
    books = Books(sections := Sections(), 3600)
    assert [books.write(1, page, b"x", spare=1) for page in range(151)] == [True] * 150 + [False]
    assert books.write(2, 0, b"x") and not books.write(3, 0, b"x") and books.write(2, 0, b"xx")
    books.write(1, 3, b"")
    assert books.write(3, 0, b"y") and sections.tags() == [*range(105, 256)]
    books.write(1, 9, b"")
    assert books.write(3, 1, b"z") and sections[114] == b"\0\3\1z"


def test_removing_a_book_leaves_none_of_it_and_all_of_another():
    books = Books(sections := Sections())
    ours, theirs = (
        a_book(books, mark, {240: b"p", RACES_PAGE: b"r"}) for mark in (b"a123", b"b123")
    )
    books.remove(ours.key)
    assert books.heads == [theirs] and len(sections.tags()) == 3


def test_a_new_book_takes_the_next_key_and_counts_nothing_that_lost_its_head():
    books = Books(Sections())
    books.write(0, 7, a_record(5, b"\4"))
    books.write(0, RACES_PAGE, b"\1\0\7\1")
    assert [a_book(books, b"\xff\xff" + rest).key for rest in (b"aa", b"bb")] == [0xFFFF, 0]
    assert (books.page(0, 7), books.page(0, RACES_PAGE)) == (a_record(0, b"\4"), b"")


def test_a_new_record_goes_on_from_the_childs_own_earlier_ones():
    books = Books(Sections())
    a_book(books, b"ours", {7: a_record(5, b"\4", b"\1")})
    a_book(books, b"ours", {7: a_record(2, b"\5", b"\3")})
    a_book(books, b"ours", {8: a_record(2, b"\x7c")})
    a_book(books, b"zulu", {7: a_record(2, b"\x7c", b"\7")})
    assert new_record(books, b"ours", 7).packed() == a_record(0, b"\x09", b"\3")


def test_starting_again_keeps_only_where_the_child_was():
    record = Record()
    for run in (1, 2):
        record.count(0, run, 1, 2)
    record.notes[3:] = 9, 9, 39, 5
    record.start_again()
    assert (record.notes, record.counts) == ([0] * PRACTISED + [39, 5], [0] * COUNTERS)
    assert not any(record.own.values())


def test_a_head_holds_at_most_65535_missed_answers():
    book = Book(1, b"mark" + bytes(4))
    book.missed = 70_000
    assert Book(1, book.packed()).missed == 65535


def test_a_receipt_changes_with_an_answer_a_star_or_a_miss_and_with_nothing_else():
    def receipt(missed=0, **record):
        return receipt_for(b"a life and its runs", missed, [(1, a_record(**record))])

    assert receipt(bookmark=b"\1") == receipt_for(b"a life", 0, [])
    assert len({receipt(), receipt(answers=1), receipt(stars=b"\1"), receipt(missed=1)}) == 4


def test_release_2s_first_and_last_pupils_move_over_and_a_second_lot_is_closed():
    sections = Sections()
    for life in (b"first life", b"later life"):
        sections |= {LIFE_TAG: life} | {PUPIL_TAG + n: b"\1" + bytes(24) for n in (1, 40)}
        move_over(sections, books := Books(sections))
    assert [(book.closed, books.pupils(book.key)) for book in books.heads] == [
        (0, [1, 40]),
        (1, [1, 40]),
    ]


def test_release_2s_four_seats_are_no_mark():
    assert split_seats(b"\1\2\3\4") == (UNTITLED, b"\1\2\3\4")


def a_handout(pupils, format_=1):
    data = b"mark\x022a\0\0\0" + pupils
    data = bytes([format_]) + (len(data) + 7).to_bytes(2, "little") + data
    return data + crc32(data).to_bytes(4, "little")


def test_a_handout_lists_its_numbers_in_order_under_its_title_in_capitals():
    [handed] = handouts_in(data := a_handout(b"\xf0\x0d\0\2\0\0"))
    assert (handed.numbers(), handed.heading, handed.packed) == ([2, 40], "2A", data)
    assert list(untitled(2).pupils()) == [(1, 0, b""), (2, 0, b"")]


@pytest.mark.parametrize(
    "data",
    [a_handout(one) for one in (b"\0\0\0", b"\xf1\0\0", b"\1\6\0", b"\1\x0e\0", b"\1\0\0" * 41)]
    + [a_handout(b"", format_=2)],
)
def test_a_handout_that_no_computer_of_ours_wrote_is_refused(data):
    with pytest.raises(ValueError):
        handouts_in(data)
