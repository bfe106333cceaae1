"""Each of our parsers, as a function of any bytes that raises only on a fault of ours."""

import contextlib
import io
from binascii import crc32

from boards.wiring_keys import wiring_keys
from mathmaze.errors import UserError
from mathmaze.grids import parse_grid
from mathmaze.notation import grid_rows, path_text
from mathmaze.paths import parse_path
from mathmaze.sim import script
from mathmaze_core.maze.dice import Dice
from mathmaze_core.maze.judge import fault
from mathmaze_core.play.referee import Referee
from mathmaze_core.play.rules import agreed
from mathmaze_core.saves.practice import coach_from
from mathmaze_core.saves.read_game import read_game
from mathmaze_core.saves.sections import GAME, PRACTICE
from mathmaze_core.saves.write_game import pack_game
from mathmaze_core.settings import file as settings_file
from mathmaze_core.settings.in_force import Settings
from mathmaze_ui.board import Board
from mathmaze_ui.memory import Memory
from mathmaze_ui.power_on import recall
from mathmaze_ui.store import Store

from ..tools import TOP
from . import report_targets as report


def settings(data):
    read = Settings(["en", "bg"], 4)
    for problem in settings_file.load(io.BytesIO(data).read, read, wiring_keys()):
        assert settings_file.describe(problem).isascii()
    assert all(1 <= goal <= 20 for goal in agreed(read).goals)


class _Quiet(Board):
    def open_settings(self):
        return None

    def warn(self, text):
        pass


def save(data):
    """The first byte is the format. The checksum is put right, or nothing would get past it."""
    record = b"\xa7MZ" + data[:1] + len(data[1:4000]).to_bytes(2, "little") + data[1:4000]
    nvm = bytearray((record + crc32(record).to_bytes(4, "little")).ljust(4096, b"\xff"))
    board = _Quiet(None, ((0, 2), (1, 3)), nvm, True)
    memory = Memory(Store(board), 4)
    recall(board, memory)
    memory.put(255, b"one more")
    memory.write()
    again = Store(board)
    assert [again.get(tag) for tag in range(256)] == [memory.get(tag) for tag in range(256)]
    assert all(1 <= goal <= 20 for goal in agreed(memory.settings).goals)
    try:
        game = read_game(memory.get(GAME))
    except ValueError:
        return
    if game.rules.coached:
        game.coach = coach_from(memory.get(PRACTICE), game.rules.level)
    Referee(game, Dice(1), 0).enter("search", 0)
    assert any(game.may_call(player) for player in range(4))
    game.solution()
    game.skip()
    game.next_round()
    pack_game(game)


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
    logs = [file.read_bytes() for file in sorted((TOP / "tests/fixtures").glob("format_*.bin"))]
    records = [log[log.rindex(b"\xa7MZ") :].rstrip(b"\xff") for log in logs]
    return [record[3:4] + record[6:-4] for record in records]


# Each with good inputs to start from.
TARGETS = {
    "settings": (settings, [b'MATHMAZE_LEVEL = 3\nMATHMAZE_MODE = "turns" # x\n', b"\xff\xfeM\0"]),
    "save": (save, _saves()),
    "script": (script_lines, [b"wait 10\npress p1 up\nhold left 5\nshot a.png\nstate # x\n"]),
    "grid": (grid, [b"3 1 4 1 5/2 2 5 3 4/1 4 5 3 2/5 3 1 2 4/4 2 3 5 1"]),
    "reply": (report.reply, report.REPLIES),
    "class-file": (report.class_json, report.CLASS_FILES),
    "register": (report.register, report.REGISTERS),
    "path": (path, [b"U+ R+ D- R+"]),
}
