"""The window's mouse. What a touch means on each screen is tested in tests/pointer."""

import pygame

from mathmaze_ui.board import MENU, P1
from simulator.desktop.frame import FULL_SCREEN

from .at_window import at_window  # noqa: F401


def drag(game, *places, button=pygame.BUTTON_LEFT):
    game.post(pygame.MOUSEBUTTONDOWN, pos=places[0], button=button)
    for place in places[1:]:
        game.post(pygame.MOUSEMOTION, pos=place)
    game.post(pygame.MOUSEBUTTONUP, pos=places[-1], button=button)
    game.wait()


def button(game, key):
    return next(box.center for box, each in game.board.pane.frame.buttons if each == key)


def card(game, cell):
    x, y, width, height = game.board.app.scene.table.grid.box_of(cell)
    x, y, box = x + width // 2, y + height // 2, game.board.pane.frame.picture
    return box.x + x * box.w // 160, box.y + y * box.h // 128


def test_each_side_has_its_players_button_and_only_the_left_click_counts(at_window):  # noqa: F811
    game = at_window()
    game.until("search")
    picture = game.board.pane.frame.picture
    assert button(game, P1)[0] < picture.left and button(game, P1 + 1)[0] > picture.right
    drag(game, button(game, P1), button=pygame.BUTTON_RIGHT)
    drag(game, button(game, P1 + 1))
    assert game["answering"] == 2


def test_the_mouse_and_the_keys_cannot_steer_each_others_path(at_window):  # noqa: F811
    game = at_window()
    game.until("search")
    game.type("Q")
    drag(game, card(game, 12), card(game, 13))
    game.type("UP")
    assert game["path"] == "R+"
    drag(game, card(game, 13), card(game, 12))
    game.type("UP")
    drag(game, card(game, 7), card(game, 8))
    assert game["path"] == "U+"


def test_the_corners_pause_and_fill_the_screen(at_window):  # noqa: F811
    game = at_window()
    game.until("search")
    drag(game, button(game, MENU))
    assert game["phase"] == "pause"
    drag(game, button(game, FULL_SCREEN))
    assert game.board.pane.frame.size == pygame.display.get_desktop_sizes()[0]


def test_a_narrow_projector_makes_room_for_the_buttons_at_the_first_click(at_window):  # noqa: F811
    game = at_window(fullscreen=True)
    game.until("search")
    assert game.board.pane.frame.picture.h == 768 and not game.board.pane.frame.buttons
    drag(game, (500, 5))
    drag(game, button(game, P1))
    assert game["answering"] == 1


def test_the_wheel_moves_through_a_list_but_traces_nothing(at_window):  # noqa: F811
    game = at_window(start=None, language="")
    game.type("Q")
    game.until("language")
    game.post(pygame.MOUSEWHEEL, y=-1)
    game.type("Q")
    assert game["language"] == "bg"
    game.type("LEFT", "LEFT", "Q")
    game.until("search")
    game.type("Q")
    game.post(pygame.MOUSEWHEEL, y=-1)
    game.wait()
    assert game["path"] == ""


def test_the_legends_keys_can_be_clicked_too(at_window):  # noqa: F811
    game = at_window()
    game.until("search")
    game.type("Q")
    boxes = [box for box, _ in game.board.pane.frame.d_pads]
    for box in (boxes[0], boxes[7], boxes[5]):
        drag(game, box.center)
    assert game["path"] == "U+ R+ D+"
