"""Which number a newcomer gets once a class has run out, and the edges of the class's limits."""

import pytest

from classroom.classes.enrolling import add, enrol, mark_left, rename, set_level, set_title
from classroom.classes.handing import handout
from classroom.classes.school_class import Member, SchoolClass
from classroom.files.errors import UserError
from mathmaze_core.pupils.handout import handouts_in

from ..devices import Device, a_class


def names_of(klass):
    return {member.number: member.name for member in klass.present}


def ids_of(klass, *names):
    return [one.id for name in names for one in klass.present if one.name == name]


def refusal(change, *arguments):
    with pytest.raises(UserError) as refused:
        change(*arguments)
    return refused.value.key


def test_the_last_unused_numbers_come_first_then_an_old_leavers_and_then_a_new_ones():
    klass = a_class("2b", 38)
    names = names_of(klass)
    for number in (8, 9):
        mark_left(klass, number)
    del names[2], names[9]
    enrol(klass, names | {50: "W", 51: "X", 52: "Y", 53: "Z"}, False)
    assert ids_of(klass, *"WXYZ", "2b child8") == [39, 40, 49, 42, 8]


@pytest.mark.parametrize(("size", "left", "taken"), [(40, 1, 1), (39, 1, 0), (40, 0, 0)])
def test_a_numbered_list_gets_a_leavers_number_only_if_the_class_has_run_out(size, left, taken):
    klass = a_class("2b", size)
    names = names_of(klass) | {3: "Nia"}
    if left:
        mark_left(klass, 3)
    if taken:
        enrol(klass, names, True)
        assert ids_of(klass, "Nia") == [43]
    else:
        assert refusal(enrol, klass, names, True) == "number_moved"


def test_a_number_has_at_most_six_holders():
    klass = a_class("2b", 40)
    for name in "ABCDE":
        mark_left(klass, 40)
        add(klass, name)
    assert ids_of(klass, "E") == [240]
    mark_left(klass, 40)
    assert refusal(add, klass, "F") == "class_worn_out"


def test_a_list_may_be_half_newcomers():
    klass = a_class("2b", "Anna", "Ben")
    assert len(enrol(klass, {1: "Anna", 2: "Nia"}, False)) == 2


def test_the_longest_title_and_name_and_the_words_for_a_change():
    klass = a_class("2b", "Anna")
    klass.everyone[2] = Member(2)
    set_title(klass, "x" * 40)
    assert (klass.title, refusal(set_title, klass, "x" * 41)) == ("x" * 40, "class_title_too_long")
    assert rename(klass, 1, "x" * 200)[0].said() == "was Anna"
    assert [refusal(rename, klass, 1, name) for name in (" ", "x" * 201)] == ["bad_name"] * 2
    assert str(mark_left(klass, 2)[0]) == "2 (no name) has left"


def test_a_level_can_be_left_to_the_report_again_and_is_none_before_any_answer():
    klass = a_class("2b", 1)
    for level in (3, 0):
        set_level(klass, 1, level)
    assert list(handouts_in(handout(klass))[0].pupils()) == [(1, 0, b"")]


def test_only_a_handout_of_the_whole_class_lets_a_device_drop_records():
    klass = a_class("2b", 2)
    device = Device(handout(klass))
    device.play(klass, 1)
    device.read_into(klass)
    made = handout(klass), handout(klass, only=1), handout(klass, receipts=False)
    assert [len(handouts_in(data)[0].receipts) for data in made] == [4, 0, 0]


def test_two_who_leave_at_once_free_two_numbers_and_an_unused_1_is_given():
    klass = a_class("2b", 40)
    enrol(klass, names_of(klass) | {1: "X", 2: "Y"}, False)
    assert ids_of(klass, "X", "Y") == [41, 42]
    assert add(SchoolClass(everyone={2: Member(2, "Ben")}), "Anna")[0].number == 1
