"""Playing the page with fingers."""

import pytest

from classroom.puzzles.notation import path_text

from .browser import drawn
from .player import Fingers, solution

RACE = "start=race&code=7&level=3"
_LISTEN = """() => {
  window.notes = [];
  Object.defineProperty(AudioParam.prototype, "value", { set: (hertz) => notes.push(hertz) });
}"""


@pytest.mark.parametrize(
    ("mode", "callers", "scores"),
    [
        ("race", (2, 2), [0, 2]),
        ("together", (1, 2), [1, 1]),
        ("turns", (None, None, None, None), [2, 2]),
        ("practice", (None, None), [2]),
        ("robot", (None, None), [2, 0]),
    ],
)
def test_each_mode_is_played_to_its_end(restart, mode, callers, scores):
    tab = restart(f"start={mode}&code=7&win=2")
    fingers = Fingers(tab)
    for number, caller in enumerate(callers):
        path = solution(tab.until("search"))
        assert ("call-1" in tab.areas()) == bool(caller)
        fingers.answer(path, caller, drag=number % 2)
        assert tab.state()["phase"] == "right"
    assert tab.until("over")["scores"] == scores


@pytest.mark.parametrize("stage", [1, 47])
def test_a_stage_of_the_journey(restart, stage):
    tab = restart(f"stage={stage}")
    fingers = Fingers(tab)
    for puzzle in range(3):
        fingers.answer(solution(tab.until("search")), drag=puzzle % 2)
        assert tab.state()["phase"] == "right"
    assert tab.until("map")["stars"][stage - 1] == 3
    fingers.touch("menu")
    assert tab.state()["phase"] == "title"


def test_a_tap_on_a_rock_is_answered_and_is_no_step(open_tab):
    tab = open_tab("stage=47")
    assert [3, 3] in tab.until("search")["rocks"]
    fingers = Fingers(tab)
    fingers.touch("card-2-3")
    tab.page.evaluate(_LISTEN)
    fingers.touch("card-3-3")
    assert tab.page.evaluate("notes") and tab.state()["path"] == "R+"


def test_a_volunteer_at_the_projector(restart):
    tab = restart("start=show&code=7&round=2")
    path = solution(tab.until("show"))
    assert "call-1" not in tab.areas()
    Fingers(tab).answer(path, drag=True)
    assert tab.state()["phase"] == "right"


def test_the_free_version_asks_for_the_total(restart):
    tab = restart("start=practice&code=7&version=free&level=1")
    grid = tab.until("search")["grid"]
    total = sum(row[2] for row in grid[:3])
    Fingers(tab).touch("card-1-2", "card-0-2", "hand-in", *["total-up"] * total, "hand-in")
    assert tab.state()["phase"] == "right"


def test_the_tutorial(restart):
    tab = restart()
    fingers = Fingers(tab)
    fingers.touch("learn", "card-2-3", "card-2-4", "sign-2", "hand-in")
    tab.wait(1700)
    fingers.touch("card-3-2", "sign-1", "card-4-2", "sign-2", "hand-in")
    tab.wait(3500)
    assert tab.state()["phase"] == "title"


def test_a_finger_may_wait_on_the_centre_card_for_its_call(restart):
    tab = restart(RACE)
    fingers = Fingers(tab)
    tab.until("search")
    fingers.down(fingers.centre("card-2-2"))
    fingers.tap(fingers.centre("call-2"), finger=1)
    fingers.move(fingers.centre("card-2-3"))
    assert tab.state().items() >= {"answering": 2, "path": "R+"}.items()


def test_a_rival_who_leans_on_their_button_changes_nothing(restart):
    tab = restart(RACE)
    fingers = Fingers(tab)
    path = solution(tab.until("search"))
    rivals = fingers.centre("call-1")
    fingers.touch("call-2")
    fingers.down(rivals, finger=1)
    fingers.answer(path, drag=True)
    assert tab.state()["scores"] == [0, 1], path_text(path)


@pytest.mark.parametrize("earlier", [1, 2])
def test_the_earlier_touch_wins_even_if_it_arrives_second(restart, earlier):
    tab = restart(RACE)
    fingers = Fingers(tab)
    tab.until("search")
    tab.wait(500)
    late, early = fingers.centre(f"call-{3 - earlier}"), fingers.centre(f"call-{earlier}")
    fingers.down(late)
    tab.page.evaluate("lag = 3")
    fingers.down(early, finger=1)
    assert tab.state()["answering"] == earlier


def test_a_double_tap_acts_on_one_screen(restart):
    tab = restart()
    fingers = Fingers(tab)
    x, y = fingers.centre("alone")
    for across in (0, 6):
        fingers.down((x + across, y))
        fingers.up()
        tab.wait(200)
    assert tab.state()["phase"] == "modes"


def test_a_dimmed_title_takes_a_tap(restart):
    tab = restart()
    tab.page.evaluate("wait(62_000, 500)")
    assert tab.page.get_attribute("#screen", "class") == "dimmed"
    Fingers(tab).touch("setup")
    assert tab.state()["phase"] == "setup"


def test_turning_the_phone_keeps_the_path(restart):
    tab = restart(RACE)
    fingers = Fingers(tab)
    tab.until("search")
    fingers.touch("call-1", "card-1-2")
    tab.resize(640, 360)
    drawn(tab.page)
    fingers.touch("card-1-3", "sign-1")
    assert tab.state()["path"] == "U- R+"


def test_beside_a_handhelds_screen_are_buttons_to_call_with(restart):
    tab = restart(RACE + "&board=pybadge")
    Fingers(tab).answer(solution(tab.until("search")), caller=2)
    assert tab.state()["scores"] == [0, 1]
