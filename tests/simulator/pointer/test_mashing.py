import random

import pytest

from mathmaze_core.play.modes import MODES

from .fingers import PAGES, Fingers


@pytest.mark.parametrize("mode", MODES)
def test_three_fingers_mash_every_screen_without_a_crash(mode, seed=1, events=1200):
    dice = random.Random(f"{mode}{seed}")
    board = dice.choice(["pybadge", "picopad", *PAGES])
    settings = {"version": dice.choice(["full", "free"]), "strict": dice.randrange(2)}
    game = Fingers(board, "play", mode=mode, class_size=23, passcode="0000", **settings)
    size = game.board.canvas.width, game.board.canvas.height
    places = [(0, 0)] * 3
    for _ in range(events):
        finger, what = dice.randrange(3), dice.choice(["down", "move", "move", "up", "up"])
        if what == "move" or dice.random() < 0.3:
            places[finger] = tuple(dice.gauss(length / 2, length / 3) for length in size)
        game.do(what, places[finger], finger)
        if dice.random() < 0.03:
            game.button(dice.choice(["p1", "p1", "p2", "menu"]))
            game.wait(dice.choice([0, 0, 400, 2000]))
    assert len(game.phases) > 2 and len(game.keys) > 100
