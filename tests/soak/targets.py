"""Each of our parsers, as a function of any bytes that raises only on a fault of ours."""

import contextlib
import io
from urllib.parse import parse_qsl

from boards.wiring_keys import wiring_keys
from classroom.files.errors import UserError
from classroom.links.address import text_of
from classroom.puzzles.grids import parse_grid
from classroom.puzzles.notation import grid_rows, path_text
from classroom.puzzles.paths import parse_path
from mathmaze_core.maze.judge import fault
from mathmaze_core.play.rules import agreed
from mathmaze_core.settings import file as settings_file
from mathmaze_core.settings.in_force import Settings
from simulator.browser.guest import address as web_address
from simulator.desktop import script
from simulator.hosting import launch

from . import handed_targets as handed
from . import report_targets as report
from .file_target import SAVE_FILES, save_file
from .save_target import SAVES, save


def settings(data):
    read = Settings(["en", "bg"], 4)
    for problem in settings_file.load(io.BytesIO(data).read, read, wiring_keys()):
        assert settings_file.describe(problem).isascii()
    assert all(1 <= goal <= 20 for goal in agreed(read).goals)


def address(data):
    """The browser splits it into names and texts, and the page's Python reads those."""
    pairs = parse_qsl(data.decode("utf-8", "replace"), keep_blank_values=True)
    read = Settings(["en", "bg"], 4)
    given, problems = web_address.read([list(pair) for pair in pairs], read)
    assert all(len(words) <= 61 and allowed for _, words, allowed in problems)
    launch.begin(given)
    # What the teacher's form shows of a value must read back as that value.
    for name, value in given.items():
        assert launch.read(name, text_of(value), read) == value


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


# Each with good inputs to start from.
TARGETS = {
    "settings": (settings, [b'MATHMAZE_LEVEL = 3\nMATHMAZE_MODE = "turns" # x\n', b"\xff\xfeM\0"]),
    "save": (save, SAVES),
    "save-file": (save_file, SAVE_FILES),
    "handed-class": (handed.handed_class, handed.HANDED_CLASSES),
    "puzzle-text": (handed.puzzle_text, handed.PUZZLE_TEXTS),
    "puzzle-set": (handed.puzzle_set, handed.PUZZLE_SETS),
    "homework": (report.homework, report.RESULTS),
    "script": (script_lines, [b"wait 10\npress p1 up\nhold left 5\nshot a.png\nstate # x\n"]),
    "grid": (grid, [b"3 1 4 1 5/2 2 5 3 4/1 4 5 3 2/5 3 1 2 4/4 2 3 5 1"]),
    "reply": (report.reply, report.REPLIES),
    "class-file": (report.class_json, report.CLASS_FILES),
    "register": (report.register, report.REGISTERS),
    "address": (address, [b"start=race&code=7&pupils=7,12&passcode=0427", b"stage=3&language=bg"]),
    "path": (path, [b"U+ R+ D- R+"]),
}
