"""Who is playing: nobody is ever taken for another child."""

import pytest

from classroom.classes.enrolling import mark_left, set_level
from classroom.classes.handing import handout
from mathmaze_core.saves.sections import JOURNEY
from tests.classroom.devices import a_class
from tests.records import books_in

from .test_class import pick, power_on, unlock

A, B = a_class("2a", 30), a_class("2b", 30)
BOTH = handout(A) + handout(B)
MASH = ("p1", "p2") * 3
STARS = b"\x7c"  # three for each of the first three stages


def leave(play):
    play.until("search")
    play.press("menu")
    play.choose("leave")


def new_game(play, mode="race"):
    play.choose(mode)
    if play.phase == "replace":
        play.choose("new_game")


def pupils_by_class(play):
    return {book.mark: sorted(book.records) for book in books_in(play.machine.store)}


@pytest.mark.parametrize("given", [None, (7, 12)])
@pytest.mark.parametrize(
    "klass", [{"class_size": 30}, {"classes": handout(A)}], ids=["size", "file"]
)
def test_the_next_children_are_asked_and_no_button_picks_for_them(klass, given):
    play = power_on("play", pupils=given, **klass)
    for pupil in () if given else (7, 12):
        pick(play, pupil)
    assert play.state()["pupils"] == [7, 12]
    leave(play)
    new_game(play)
    for pupil in (3, 4):
        play.press(*MASH)
        assert (play.phase, play.state()["choice"]) == ("register", None)
        pick(play, pupil)
    assert play.state()["pupils"] == [3, 4]


@pytest.mark.parametrize(("answer", "phase"), [("yes", "countdown"), ("no", "replace")])
def test_going_on_asks_whether_it_is_those_pupils(answer, phase):
    play = power_on("play", pupils=(7, 12), class_size=30)
    leave(play)
    play.press(*MASH)
    assert (play.phase, play.app.screen.pupils) == ("register", bytes([7, 12]))
    play.choose(answer)
    assert (play.phase, play.state()["pupils"]) == (phase, [7, 12] if answer == "yes" else None)


def test_named_pupils_do_not_stay_seated_after_a_game_that_was_taken_up():
    nvm = power_on("play", pupils=(3, 4), class_size=30).nvm
    play = power_on("resume", nvm=nvm, pupils=(7, 12), class_size=30)
    assert play.state()["pupils"] == [3, 4]
    leave(play)
    new_game(play)
    assert play.phase == "register"


def test_with_no_class_the_register_has_those_who_were_named():
    play = power_on("play", pupils=(12, 7))
    leave(play)
    new_game(play)
    play.press("right", "p1", "left", "p1")
    assert play.state()["pupils"] == [7, 12]


@pytest.mark.parametrize(
    "home", [{"pupils": (7,)}, {"classes": handout(A, only=7)}], ids=["flag", "link"]
)
def test_a_child_at_home_is_never_asked(home):
    play = power_on("play", mode="practice", **home)
    for choice in ("go_on", "practice"):
        leave(play)
        new_game(play, choice)
        assert play.state()["pupils"] == [7]


def test_nobody_is_seated_at_the_projector():
    play = power_on("play", mode="show", pupils=(7, 12), class_size=30)
    assert (play.phase, play.state()["pupils"]) == ("show", [None])


def test_with_two_classes_the_register_first_asks_which():
    play = power_on(classes=BOTH, mode="practice")
    for keys, pupil in ((["right"], 3), (["right", "right"], 5)):
        new_game(play, "practice")
        play.press(*MASH)
        assert (play.phase, play.state()["choice"]) == ("register", None)
        play.press(*keys, "p1")
        pick(play, pupil)
        play.answer(1)
        leave(play)
    assert pupils_by_class(play) == {A.mark: [3], B.mark: [5]}


def test_named_pupils_are_not_guessed_to_be_the_first_classs():
    play = power_on("play", classes=BOTH, pupils=(7, 12))
    play.press("left", "p1")
    play.answer(2)
    assert pupils_by_class(play) == {B.mark: [12]}


def test_a_named_pupil_who_is_not_in_the_class_does_not_play_as_a_guest_unasked():
    assert power_on("play", classes=handout(A), pupils=(7, 31)).phase == "register"


def test_a_pupil_who_has_left_has_no_card_and_one_with_a_level_plays_at_it():
    klass = a_class("3c", 4)
    mark_left(klass, 2)
    set_level(klass, 3, 4)
    play = power_on("play", classes=handout(klass), mode="robot")
    play.press("right", "right", "p1")
    assert (play.state()["pupils"], play.state()["level"]) == ([3, None], 4)


@pytest.mark.parametrize(("owner", "stars"), [(9, {9: 3, 0: 0}), (0, {9: 0, 0: 3})])
def test_the_guests_stars_are_offered_once(owner, stars):
    before = power_on()
    before.machine.store.keep({JOURNEY: STARS})
    play = power_on("play", nvm=before.nvm, classes=handout(A), mode="journey")
    play.press(*MASH)
    assert play.phase == "gift"
    play.choose("yes" if owner else "no")
    play.press(*["right"] * owner, "p1")
    found = {}
    for pupil in stars:
        play = power_on("play", nvm=play.nvm, classes=handout(A), mode="journey")
        pick(play, pupil)
        found[pupil] = play.state()["stars"][0]
    assert found == stars


def played_by(*classes):
    nvm = None
    for klass in classes:
        play = power_on("play", nvm=nvm, classes=handout(klass), pupils=(7, 12))
        play.answer(1)
        nvm = play.nvm
    return nvm


def said(play):
    """The words of the whole screen."""
    canvas, words = play.board.canvas, []
    canvas.text = lambda text, *_: words.append(text)
    canvas.clear()
    play.app.screen.draw(canvas)
    del canvas.text
    return words


def test_the_teacher_is_told_of_unread_records_and_can_clear_just_those():
    play = power_on(nvm=played_by(A, B), classes=handout(B), passcode="0000")
    new_game(play)
    assert "UNREAD DATA" in said(play)
    play.press("menu")
    unlock(play, "0000")
    assert "UNREAD DATA: 2A" in said(play)
    play.choose("clear")
    play.press("left", "p1")
    for choice in ("clear", "clear", "leave"):
        play.choose(choice)
    assert pupils_by_class(play) == {B.mark: [7]}
    assert not [words for words in said(play) if "UNREAD" in words]


def test_clearing_one_of_two_classes_leaves_the_other():
    play = power_on(nvm=played_by(A, B), classes=BOTH, passcode="0000")
    unlock(play, "0000")
    play.choose("clear")
    play.press("left", "p1")
    play.choose("clear")
    play.choose("clear")
    assert pupils_by_class(play) == {A.mark: [7]}


def test_a_full_device_says_so_before_the_register():
    play = power_on(nvm=played_by(A), classes=handout(A))
    play.board.record_room = 320
    new_game(play)
    assert play.phase == "notice" and "THE MEMORY IS FULL" in said(play)
    play.until("register")


def test_a_damaged_class_is_not_passed_over_in_silence():
    play = power_on("play", classes=handout(A)[:-1])
    assert "THE CLASS IS DAMAGED" in said(play)
    play.press("p1")
    assert (play.phase, play.state()["pupils"]) == ("countdown", [None, None])
