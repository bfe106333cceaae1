"""Each of our parsers, as a function of any bytes that raises only on a fault of ours."""

import contextlib
import io

from boards.wiring_keys import wiring_keys
from mathmaze.errors import UserError
from mathmaze.grids import parse_grid
from mathmaze.notation import grid_rows, parse_path, path_text
from mathmaze.sim import script
from mathmaze_core.maze.judge import fault
from mathmaze_core.play.rules import agreed
from mathmaze_core.saves.restore import Saved
from mathmaze_core.saves.restore_game import restore_game
from mathmaze_core.saves.save import pack, pack_game
from mathmaze_core.settings import file as settings_file
from mathmaze_core.settings.in_force import Settings

from ..tools import TOP


def settings(data):
    read = Settings(["en", "bg"], 4)
    for problem in settings_file.load(io.BytesIO(data).read, read, wiring_keys()):
        assert settings_file.describe(problem).isascii()
    assert all(1 <= goal <= 20 for goal in agreed(read).goals)


def save(data):
    try:
        saved = Saved(data)
        game = restore_game(saved.packed_game, saved.coach) if saved.packed_game else None
    except ValueError:
        return
    read = Settings(["en", "bg"], 4)
    for key, choice in saved.chosen.items():
        read.recall(key, choice)
    assert all(1 <= goal <= 20 for goal in agreed(read).goals)
    if game:
        if game.decided:
            game.next_round()
        assert any(game.may_call(player) for player in range(4))
        game.solution()
        game.skip()
        game.next_round()
    Saved(pack(read, saved.welcomed, saved.coach, pack_game(game) if game else b""))


def script_lines(data):
    with contextlib.suppress(UserError):
        for line in script.read(data.decode("utf-8", "replace").splitlines()):
            assert line.ms >= 0 and all(0 <= key <= 8 for key in line.keys)


def grid(data):
    with contextlib.suppress(UserError):
        parsed = parse_grid(data.decode("utf-8", "replace"))
        assert len(parsed) == 25 and all(len(row) == 5 for row in grid_rows(parsed))


def path(data):
    with contextlib.suppress(UserError):
        parsed = parse_path(data.decode("utf-8", "replace"))
        assert parse_path(path_text(parsed)) == parsed
        fault(bytes(range(25)), parsed, 1, 1)


def _saves():
    logs = [file.read_bytes() for file in sorted((TOP / "tests/fixtures").glob("*.bin"))]
    return [log[log.rindex(b"\xa7MZ") + 6 :].rstrip(b"\xff")[:-4] for log in logs]


# Each with good inputs to start from.
TARGETS = {
    "settings": (settings, [b'MATHMAZE_LEVEL = 3\nMATHMAZE_MODE = "turns" # x\n', b"\xff\xfeM\0"]),
    "save": (save, _saves()),
    "script": (script_lines, [b"wait 10\npress p1 up\nhold left 5\nshot a.png\nstate # x\n"]),
    "grid": (grid, [b"3 1 4 1 5/2 2 5 3 4/1 4 5 3 2/5 3 1 2 4/4 2 3 5 1"]),
    "path": (path, [b"U+ R+ D- R+"]),
}
