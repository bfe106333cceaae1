"""Controllers, as SDL's virtual joysticks, and who may steer."""

import pygame
import pytest

from .at_window import Pad, at_window  # noqa: F401


@pytest.fixture
def game(at_window):  # noqa: F811
    game = at_window(players=3, answer_seconds=0)
    game.until("search")
    return game


@pytest.mark.parametrize("mapped", [True, False])
@pytest.mark.parametrize("player", [1, 2, 3])
def test_each_controller_is_a_player(game, mapped, player):
    [Pad(game, mapped) for _ in range(3)][player - 1].press("RIGHTSHOULDER")
    assert game["answering"] == player


@pytest.mark.parametrize(
    ("mapped", "button", "player"),
    [(True, 9, 1), (True, 10, 2), (True, 0, 1), (False, 4, 1), (False, 5, 2), (False, 2, 1)],
)
def test_two_children_share_one_by_its_shoulders(game, mapped, button, player):
    Pad(game, mapped).set("Button", button, 1, 0)
    assert game["answering"] == player


def test_start_pauses(game):
    Pad(game).press("START")
    assert game["phase"] == "pause"


@pytest.mark.parametrize("mapped", [True, False])
def test_a_stick_that_trembles_takes_one_step(game, mapped):
    pad = Pad(game, mapped)
    pad.press("A")
    pad.set("Axis", 1, 0, 5000, 25000, 15000, 25000, 0)
    pad.set("Axis", 0, 0, -32768, 0)
    assert game["path"] == "D+ L+"


def test_a_pad_with_no_mapping_steers_by_its_hat_and_is_named(game, capsys):
    pad = Pad(game, mapped=False)
    pad.press("A")
    pad.set("Hat", 0, 1, 0, 2, 0, 4, 0, 4, 0, 8, 0)
    assert game["path"] == "U+ R+ D+ D+ L+"
    assert "unknown controller" in capsys.readouterr().err


@pytest.mark.parametrize("replugged", [True, False])
def test_player_2_stays_player_2_when_player_1_is_unplugged(game, replugged):
    first, second = Pad(game), Pad(game)
    first.unplug()
    if replugged:
        first.plug_in()
    second.press("LEFTSHOULDER")
    assert game["answering"] == 2


def test_different_pads_find_their_seats_in_any_order(game):
    first, second = Pad(game), Pad(game, mapped=False)
    for change in (first.unplug, second.unplug, second.plug_in, first.plug_in):
        change()
    first.press("A")
    assert game["answering"] == 1


def test_only_the_keys_that_took_the_first_step_steer(game):
    game.type("Q")
    game.type("W", "LEFT", "DOWN", "D")
    Pad(game).press("DPAD_DOWN")
    assert game["path"] == "U+ R+"


def test_a_pause_frees_the_d_pad_for_its_menu_only(game):
    game.type("RETURN")
    game.type("UP", "ESCAPE")
    game.type("D", "A", "Q")
    game.type("A", "RIGHT")
    assert game["path"] == "U+ R+"


def test_a_path_that_is_taken_back_whole_is_anyones_again(game):
    game.type("Q")
    game.type("UP", "DOWN", "A", "UP")
    assert game["path"] == "L+"


def test_with_a_controller_each_only_the_answerers_steers(game):
    first, second = Pad(game), Pad(game)
    second.press("A")
    first.press("DPAD_LEFT")
    game.type("S")
    second.press("DPAD_UP")
    assert game["path"] == "U+"


def test_a_third_child_on_the_keyboard_is_safe_from_the_controllers(game):
    first, _ = Pad(game), Pad(game)
    game.type("V")
    first.press("DPAD_LEFT")
    game.type("S")
    assert (game["answering"], game["path"]) == (3, "D+")


def test_the_robot_waits_while_the_window_is_minimised(at_window):  # noqa: F811
    game = at_window(mode="robot", robot=3)
    game.until("search")
    game.post(pygame.WINDOWMINIMIZED)
    game.wait(60)
    game.post(pygame.WINDOWRESTORED)
    game.wait(1)
    assert (game["phase"], game["round"], game["error_card"]) == ("search", 1, None)
    game.until("trace")
    assert game["answering"] == 2
