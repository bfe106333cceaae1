"""The settings in force."""

import pytest

from mathmaze_core.saves.choice import pack_choice, read_choice
from mathmaze_core.settings.in_force import Settings
from mathmaze_core.settings.table import ROWS


def settings(**from_file):
    made = Settings(["en", "bg"], 3)
    made.from_file = from_file
    return made


def test_a_flag_beats_a_choice_which_beats_the_file_and_a_new_choice_beats_all():
    made = settings(level=3)
    assert (made.number("level"), made.number("code"), made.language()) == (3, 0, "en")
    made.choose("level", 4)
    assert (made.get("level"), made.chosen) == (4, {"level": (4, 3)})
    made.passing |= {"level": 5, "language": "bg"}
    assert (made.get("level"), made.language()) == (5, "bg")
    made.choose("level", 1)
    assert made.get("level") == 1


@pytest.mark.parametrize(
    ("key", "choice", "stands"),
    [
        ("level", (4, 3), True),
        ("level", (4, 2), False),
        ("level", (6, 3), False),
        ("players", (3, None), True),
        ("players", (2, None), True),
        ("players", (4, None), False),
        ("language", ("de", None), False),
        ("gone", (1, None), False),
    ],
)
def test_a_saved_choice_stands_if_it_is_allowed_and_the_file_has_not_changed(key, choice, stands):
    made = settings(level=3)
    assert (made.recall(key, choice), made.chosen) == (stands, {key: choice} if stands else {})


def test_the_lock_leaves_three_settings_and_the_passcode_all():
    made = settings(lock=1)
    assert {key for key in ROWS if not made.locked(key)} == {"players", "code", "sound"}
    made.unlocked = True
    assert not any(made.locked(key) or settings().locked(key) for key in ROWS)


@pytest.mark.parametrize(
    ("mode", "offered"),
    [
        ("race", "players win_1 win_2 win_3 answer_seconds"),
        ("turns", "players win_1 win_2 win_3"),
        ("together", "players"),
        ("practice", ""),
        ("robot", "robot win_1 win_2 answer_seconds"),
    ],
)
def test_the_set_up_offers_only_what_matters_in_the_mode(mode, offered):
    keys = "level players robot win_1 win_2 win_3 win_4 answer_seconds lock"
    made = settings(mode=mode, players=3)
    assert [key for key in keys.split() if made.matters(key)] == ["level", *offered.split()]


@pytest.mark.parametrize("layer", ["from_file", "passing"])
def test_the_lock_hides_what_a_child_chose_before_it(layer):
    made = settings(win=3)
    for key, value in {"level": 5, "win": 9, "sound": 0, "language": "bg"}.items():
        made.choose(key, value)
    getattr(made, layer)["lock"] = 1
    assert [made.get(key) for key in ("level", "win", "sound", "language")] == [2, 3, 0, "bg"]


def test_what_the_teacher_chooses_under_the_lock_stays_until_she_changes_the_file():
    made = settings(lock=1, level=1)
    made.choose("level", 4)
    saved = read_choice(pack_choice(made.chosen["level"]))
    levels = []
    for later in (settings(lock=1, level=1), settings(level=1), settings(lock=1, level=3)):
        later.recall("level", saved)
        levels.append(later.get("level"))
    assert levels == [4, 4, 3]


def test_practice_may_climb_to_the_top_unless_the_level_is_locked():
    assert [settings(level=3, lock=lock).top_level() for lock in (0, 1)] == [5, 3]


def test_a_set_code_begins_every_game_and_a_rematch_takes_the_next():
    assert [settings(code=7).next_code(last) for last in (None, 7, 99999)] == [7, 8, 0]
    assert [settings(code=0).next_code(None), settings().next_code(7)] == [0, None]


@pytest.mark.parametrize(("lock", "later"), [(0, 29), (1, 7)])
def test_under_the_lock_a_typed_code_stands_in_for_the_teachers_only_once(lock, later):
    made = settings(code=7, lock=lock)
    made.type_code(29)
    assert made.next_code(None) == 29
    made.this_game.clear()
    assert made.next_code(None) == later
