"""The web page runs this layer on MicroPython, over the built game."""

import json
from pathlib import Path

from simulator.desktop.playtest import settings_file
from simulator.pointer import gestures
from tests.micropython import launch
from tests.running import program
from tools.deploy.compiling.program import program as game_program
from tools.deploy.page.contents import page_drive

from .fingers import CENTRE, Fingers
from .test_classroom import open_the_teachers_page
from .test_journey import solve_stage
from .test_menus import pick_row

SETTINGS = settings_file(class_size=14, passcode="0209", mode="practice")


def set_up(game, key, value):
    game.choose("setup")
    line = pick_row(game, key)
    for _ in range(9):
        if game.app.scene.settings.get(key) != value:
            game.tap(game.line(line, 0.97))
    game.tap(game.line(6))


def leave(game):
    game.button("menu")
    game.choose("leave")


def visit(game):
    game.tap(game.line(0))
    game.choose("learn")
    game.over(CENTRE, (2, 0))
    game.button("menu")
    open_the_teachers_page(game)
    game.choose("records")
    game.tap(game.line(2), game.line(6))
    game.choose("setup")
    game.tap(game.line(pick_row(game, "code"), 0.97))
    game.drag(game.digit(4, 0.9), game.digit(4, -2.7))
    game.tap(game.line(6))

    game.choose("journey")
    game.drag(game.line(5), game.line(2))
    game.tap(game.pupil(12))
    game.tap(game.stone(1))
    solve_stage(game)
    game.button("menu")

    game.choose("practice")
    game.tap(game.pupil(12))
    game.until("search")
    game.button("menu")
    game.choose("answer")
    game.over(CENTRE)
    game.until("search")
    game.trace(game.game.solution())
    game.button("p1")
    game.over(CENTRE)
    game.until("search")
    leave(game)

    set_up(game, "version", "free")
    game.choose("practice")
    game.tap(game.pupil(12))
    game.until("search")
    game.over(CENTRE, (3, 0))
    game.tap((236, 2), (20, 5))
    game.over(CENTRE)
    game.until("search")
    leave(game)

    set_up(game, "version", "full")
    set_up(game, "mode", "show")
    game.choose("show")
    game.over((1, 1))
    game.over(CENTRE, (0, 2))


def test_every_kind_of_screen_gives_the_same_keys_there(tmp_path, monkeypatch):
    micropython = program("micropython")
    game = Fingers("picosystem", file=SETTINGS)
    first_tick = game.board.ticks()
    visit(game)
    assert game.phases > {*gestures._BY_PHASE, "language", "title", "setup", "pause"}

    # A browser has room for this layer beside the game.
    monkeypatch.setattr(launch, "HEAP_KB", 2000)
    drive = tmp_path
    for name, data in page_drive().items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(b"M" + data[1:] if name.endswith(".mpy") else data)
    script = Path(__file__).with_name("replay.py").read_text()
    (drive / "replay.py").write_text(game_program().relinked(script, "replay"))
    record = {"settings": SETTINGS.decode(), "first_tick": first_tick, "touches": game.touches}
    (drive / "visit.json").write_text(json.dumps(record))
    assert launch.run(micropython, drive, "replay.py", drive / "visit.json") == game.keys
