"""The register, the pupils' records and the teacher's pages, through the real screens."""

import sys

import pytest

from mathmaze_core.maze.path import total_of
from mathmaze_core.pupils.answer import OFF_BY_ONE, RIGHT, SIGN, UNFINISHED
from mathmaze_core.pupils.life import LIFE_BYTES, PUPIL_TAG, runs_of
from mathmaze_core.pupils.record import HINTS, LEVEL
from simulator.desktop.playtest import Playtest, keys_for
from tests.records import books_in, records_in

from .travelling import finish


def power_on(start=None, board="pybadge", pupils=None, **more):
    flags = {"pupils": pupils} if pupils else None
    return Playtest(board, start, flags=flags, **{"language": "en", "code": 7} | more)


def counts(play):
    """Each pupil's outcomes and hints, as the nvm has them."""
    store = Playtest(nvm=play.nvm).machine.store
    records = records_in(store)
    return {
        pupil: {place: n for place, n in enumerate(record.counts[: HINTS + 1]) if n}
        for pupil, record in records.items()
    }


def pick(play, pupil):
    assert play.phase == "register"
    while (picked := play.state()["choice"]) != pupil:
        play.press("down" if pupil - (picked or 0) >= 5 else "right" if pupil else "left")
    play.press("p1")


def unlock(play, digits):
    play.choose("teacher")
    for digit in digits:
        play.press(*["up"] * int(digit), "right")
    play.press("p1")


def test_with_no_class_nobody_is_asked_and_nothing_is_kept_or_loaded(monkeypatch):
    monkeypatch.delitem(sys.modules, "mathmaze_ui.records.markbook", raising=False)
    play = power_on("play")
    play.answer(1)
    assert play.state()["pupils"] == [None, None]
    assert "mathmaze_ui.records.markbook" not in sys.modules
    assert [tag for tag in play.machine.store.tags() if 8 <= tag < 16 or tag >= PUPIL_TAG] == []


def test_two_pupils_pick_race_and_play_again_with_one_press():
    play = power_on(class_size=30, win=1)
    play.choose("race")
    pick(play, 7)
    pick(play, 7)
    assert play.phase == "register"
    pick(play, 28)
    play.answer(2, right=False)
    play.answer(1)
    play.until("over")
    assert counts(play) == {7: {RIGHT: 1}, 28: {SIGN: 1}}
    play.wait(1000)
    play.press("p2")
    assert (play.phase, play.state()["pupils"]) == ("countdown", [7, 28])
    play.answer(2)
    play.until("over")
    assert counts(play) == {7: {RIGHT: 1}, 28: {SIGN: 1, RIGHT: 1}}


def test_guests_are_not_recorded_and_a_pick_can_be_taken_back():
    play = power_on("play", class_size=30)
    pick(play, 3)
    play.hold("left", 1600)
    assert play.app.screen.taken == []
    pick(play, 0)
    pick(play, 0)
    play.answer(1)
    assert (play.state()["pupils"], counts(play)) == ([None, None], {})


@pytest.mark.parametrize("size", [1, 5, 6, 23, 40])
def test_every_pupil_is_a_few_presses_away(size):
    cards, reached = power_on("play", class_size=size).app.screen.chooser, {0}
    for _ in range(7):
        reached |= {cards.step(place, way) for place in reached for way in range(4)}
    assert reached == set(range(size + 1))


def test_the_pupils_come_back_with_the_saved_game():
    play = power_on("play", class_size=30)
    pick(play, 0)
    pick(play, 12)
    play.answer(2)
    play = power_on("resume", nvm=play.nvm, class_size=30)
    assert play.state()["pupils"] == [None, 12]
    play.answer(2)
    play.answer(1)
    assert counts(play) == {12: {RIGHT: 2}}
    assert runs_of(books_in(play.machine.store)[0].life) == 2
    play = power_on("play", nvm=play.nvm)
    assert power_on("resume", nvm=play.nvm).state()["pupils"] == [None, None]


def test_neither_the_robot_nor_the_tutorial_is_recorded():
    play = power_on(pupils=(7, 12), mode="robot", robot=3)
    play.choose("learn")
    play.until("title")
    play.choose("robot")
    assert play.state()["pupils"] == [7, None]
    play.until("right")
    assert counts(play) == {}
    play.until("search")
    play.press("p1", "up")
    play.until("wrong")
    assert counts(play) == {7: {UNFINISHED: 1}}


def test_in_free_the_childs_total_stands_for_the_target():
    play = power_on("play", pupils=(7, 12), version="free", level=3)
    for button, miss in (("p1", 0), ("p2", 1)):
        play.until("search")
        path = play.game.solution()
        total = total_of(play.game.dealer.grid, path)
        play.press(button, *keys_for(path, button), *["up"] * (total + miss), button)
    assert counts(play) == {7: {RIGHT: 1}, 12: {OFF_BY_ONE: 1}}
    assert records_in(play.machine.store)[7].notes[LEVEL] == 3


@pytest.mark.parametrize(
    ("mode", "kept"),
    [
        ("turns", {7: {RIGHT: 1, HINTS: 2}}),
        ("together", {7: {RIGHT: 1, HINTS: 2}, 12: {HINTS: 2}}),
        ("practice", {7: {RIGHT: 1, HINTS: 2}}),
    ],
)
def test_hints_and_answers_cost_no_further_write(mode, kept):
    writes = []
    for pupils in (None, (7, 12)):
        play = power_on("play", pupils=pupils, mode=mode)
        play.until("search")
        for _ in range(2):
            play.press("menu")
            play.choose("hint")
        play.answer(1)
        writes.append(play.machine.store.writes)
    assert writes[0] == writes[1] and counts(play) == kept


def test_the_practice_level_belongs_to_the_pupil():
    play = power_on("play", pupils=(7,), mode="practice")
    for _ in range(3):
        play.answer(1)
    levels = [
        power_on("play", pupils=pupils, mode="practice", nvm=play.nvm).state()["level"]
        for pupils in ((12,), None, (7,))
    ]
    assert levels == [2, 2, 3]


def test_two_handhelds_with_one_seed_have_their_own_lives():
    lives = set()
    for _ in range(2):
        play = power_on("play", pupils=(7,))
        play.answer(1)
        lives.add(books_in(play.machine.store)[0].life[:LIFE_BYTES])
    assert len(lives) == 2


def test_the_passcode_opens_the_locked_set_up_until_the_title_shows():
    play = power_on(lock=1, passcode="0042")
    unlock(play, "0043")
    assert play.phase == "passcode"
    play.press("p1")
    unlock(play, "0042")
    play.choose("setup")
    play.press("right", "p1")
    play.choose("setup")
    play.press("right", "p1")
    assert power_on(lock=1, nvm=play.nvm).state()["mode"] == "turns"


def test_the_teacher_reads_the_records_and_must_agree_twice_to_clear_them():
    play = power_on("play", pupils=(2, 12), mode="together")
    for right in (False, False, True):
        play.answer(2, right)
    kept = counts(play)
    play = power_on(nvm=play.nvm, class_size=4, passcode="0000")
    unlock(play, "0000")
    play.choose("records")
    assert play.app.screen.lines_of(12) == ("1 OF 3", "WRONG SIGN: 2")
    assert play.app.screen.lines_of(2) == ("", "")
    play.press("down")
    assert play.app.screen.page == 1
    play.press("p1")
    play.choose("clear")
    play.choose("clear")
    play.press("p1")
    assert (play.phase, counts(play)) == ("teacher", kept)
    for _ in range(3):
        play.choose("clear")
    assert counts(play) == {} and not books_in(play.machine.store)
    assert power_on("resume", nvm=play.nvm).state()["pupils"] == [None, None]


def test_the_journeys_stars_and_answers_belong_to_the_pupil():
    play = power_on(class_size=30)
    play.choose("journey")
    pick(play, 9)
    assert (play.phase, play.state()["pupils"]) == ("map", [9])
    play.press("p1")
    finish(play, misses=1)
    play.until("map")
    kept = counts(play)
    assert (list(kept), kept[9][RIGHT], sum(kept[9].values())) == ([9], 3, 4)
    stars = [
        power_on("play", pupils=pupils, mode="journey", nvm=play.nvm).state()["stars"][0]
        for pupils in ((8,), None, (9,))
    ]
    assert stars == [0, 0, 2]
