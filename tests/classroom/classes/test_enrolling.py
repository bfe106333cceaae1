import copy

import pytest

from classroom.classes.enrolling import add, enrol, mark_left, rename
from classroom.classes.handing import handout
from classroom.classes.school_class import Member, SchoolClass
from classroom.files.errors import UserError

from ..devices import Device, a_class, answers_in


def listed(klass, *names):
    return [str(change) for change in enrol(klass, dict(enumerate(names, 1)), False)]


def numbers(klass):
    return {member.name: member.number for member in klass.present}


def test_known_children_keep_their_numbers_and_a_newcomer_gets_an_unused_one():
    klass = a_class("2b", "Anna", "Ben", "Cara")
    assert listed(klass, "Anna", "Bella", "Ben", "Cara") == ["4 Bella is new"]
    assert listed(klass, "Dan", "Cara", "Bella", "Anna") == ["2 Ben has left", "5 Dan is new"]
    assert listed(klass, "Dan", "Cara", "Ben", "Bella", "Anna") == ["2 Ben is back"]
    assert numbers(klass) == {"Anna": 1, "Ben": 2, "Cara": 3, "Bella": 4, "Dan": 5}


@pytest.mark.parametrize(
    "again", ["ZOË O'NEIL-LI", "O\u2019Neil Li, Zoë", " Zoe\u0308  O'Neil-Li ", "zoë o'neil - li"]
)
def test_a_name_that_is_typed_another_way_is_the_same_child(again):
    klass = a_class("2b", "Ben", "Zoë O'Neil-Li")
    listed(klass, again, "Ben")
    assert [(member.number, member.left) for member in klass.pupils] == [(1, False), (2, False)]


def test_children_whose_names_differ_only_in_order_stay_apart():
    klass = a_class("2b", "Martin Thomas", "Thomas Martin")
    assert listed(klass, "Thomas Martin", "Martin Thomas") == []


@pytest.mark.parametrize(
    ("names", "numbered", "why"),
    [
        ({1: "Xavier", 2: "Yana", 3: "Anna"}, False, "other_children"),
        ({1: "Anna", 2: "Bella", 3: "Ben", 4: "Cara", 5: "Eva", 6: "Eva"}, True, "number_moved"),
        ({1: "Anna", 2: "Benn", 3: "Cara", 4: "Eva", 5: "Eva"}, True, "number_moved"),
        ({1: "Anna", 9: "Ben", 3: "Cara", 4: "Eva", 5: "Eva"}, True, "number_moved"),
        ({1: "Anna", 2: "Ben", 3: "Cara", 4: "Eva"}, False, "namesakes"),
        (
            dict(enumerate(["Anna", "Ben", "Cara", "Eva", "Eva", *map(str, range(36))])),
            False,
            "class_full",
        ),
    ],
)
def test_a_list_that_could_move_a_record_is_refused_and_changes_nothing(names, numbered, why):
    klass = a_class("2b", "Anna", "Ben", "Cara", "Eva", "Eva")
    before = copy.deepcopy(klass)
    with pytest.raises(UserError) as refusal:
        enrol(klass, names, numbered)
    assert (refusal.value.key, klass) == (why, before)


def test_namesakes_are_told_apart_by_the_lists_numbers_or_by_the_teacher():
    klass = a_class("2b", "Eva", "Eva", "Eva", "Ben")
    assert [str(one) for one in enrol(klass, {1: "Eva", 3: "Eva", 4: "Ben"}, True)] == [
        "2 Eva has left"
    ]
    mark_left(klass, 1)
    assert listed(klass, "Ben", "Eva") == []
    assert numbers(klass) == {"Eva": 3, "Ben": 4}


def test_the_first_list_names_the_numbers_that_have_played():
    klass = SchoolClass(everyone={2: Member(2), 7: Member(7)})
    listed(klass, "Anna", "Ben")
    assert numbers(klass) == {"Anna": 1, "Ben": 2, None: 7}
    listed(klass, "Anna", "Ben", *"CDEFG")
    assert numbers(klass)["G"] == 8
    assert str(rename(klass, 7, "Hana")[0]) == "7 Hana was unnamed"


def test_a_number_that_is_used_again_starts_with_an_empty_record():
    klass = a_class("2b", 40)
    handed, stale, bare = Device(handout(klass)), Device(handout(klass)), Device(class_size=40)
    handed.play(klass, 3, 2)
    mark_left(klass, 3)
    assert add(klass, "Nia")[0].number == 3
    handed.hand(handout(klass))
    assert handed.register.record(handed.handout(klass), 3).answers() == 0
    handed.play(klass, 3, 5)
    stale.play(klass, 3, 1)
    bare.play(None, 3, 7)
    for device in (handed, stale):
        device.read_into(klass)
    assert bare.read_into(klass, untitled=True).unsure == 7
    assert answers_in(klass) == {"2b child3": 3, "Nia": 5}
