"""Runs the firmware in a window, or from a script.

keys: W A S D or the arrows are the D-pad. Q (or Space) is player 1, Enter player 2,
V player 3 and M player 4. Esc pauses, and F11 fills the screen.

script lines: wait MS | press KEY... | hold KEY MS | down KEY | up KEY | shot FILE.png | state
"""

import argparse
import contextlib
from pathlib import Path

from classroom.files.errors import UserError
from mathmaze_core.maze.topics import OWN
from mathmaze_core.pupils.handout import handouts_in
from mathmaze_core.settings.in_force import Settings
from simulator.desktop import script
from simulator.desktop.desktop import Desktop, PowerOff
from simulator.desktop.nvm import FileNvm
from simulator.hosting import handhelds, launch

from ...deploy.settings_file import SettingsFile
from .. import flags, topic

EXAMPLE = "mathmaze play --board pybadge --level 1 --start race"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    handhelds.add_flag(parser, "picopad")
    add(
        "--settings",
        type=SettingsFile,
        metavar="FILE",
        help="a settings.toml, as on the device's drive",
    )
    flags.add_class(parser)
    topic.add_puzzles(parser)
    add("--state", type=Path, metavar="DIR", help="where to keep the device's memory, nvm.bin")
    for name in launch.FLAGS:
        _add_shared(parser, name)
    add("--fullscreen", action="store_true", help="fill the screen, for a projector")
    add("--headless", action="store_true", help="no window, and a virtual clock")
    add("--script", metavar="FILE", help="the input for --headless; - is standard input")


def _add_shared(parser: argparse.ArgumentParser, name: str) -> None:
    flag, settings = launch.FLAGS[name], Settings(flags.languages(), handhelds.MOST_PLAYERS)
    allowed = launch.allowed(name, settings)
    if flag.most > 1:
        allowed = f"up to {flag.most} different ones of {allowed}, with commas between"

    def parse(text: str) -> object:
        value = launch.read(name, text, settings)
        if value is None:
            raise argparse.ArgumentTypeError(f"{text!r} is wrong; allowed: {allowed}")
        return value

    parser.add_argument(f"--{name}", type=parse, help=f"{flag.means}: {allowed}")


def run(given: argparse.Namespace) -> int:
    if given.headless != (given.script is not None):
        raise UserError("--headless and --script FILE go together; give both or neither")
    if (given.players or 0) > given.board.players:
        raise UserError(f"--players: {given.board.name} has {given.board.players} buttons")
    named = [name for name in launch.FLAGS if getattr(given, name) is not None]
    try:
        start, overrides = launch.begin({name: getattr(given, name) for name in named})
    except launch.ClashError as clash:
        raise UserError("--{} goes only with --start {}".format(*clash.args)) from None
    classes = flags.classes(given)
    _check_pupils(given.pupils or (), classes)
    puzzles = topic.puzzles(given)
    if puzzles:
        overrides["topic"] = OWN  # over any that was chosen in the menus
    board = _board(given, classes, puzzles)
    from mathmaze_ui.main import run

    with contextlib.suppress(PowerOff):
        run(board, start, overrides)
    return 0


def _check_pupils(pupils: tuple[int, ...], classes: bytes) -> None:
    """Anyone else would play as a guest, and their answers would be lost."""
    known = [number for handout in handouts_in(classes) for number in handout.numbers()]
    for number in pupils if classes else ():
        if number not in known:
            raise UserError(f"--pupils: the class has no pupil {number}")


def _board(given: argparse.Namespace, classes: bytes, puzzles: bytes) -> Desktop:
    settings = given.settings.data if given.settings else None
    if given.headless:
        from simulator.desktop.headless import Headless

        lines = script.named(given.script)
        nvm = FileNvm(given.state) if given.state else None
        headless = Headless(given.board, settings, nvm, given.seed, classes, puzzles)
        headless.follow(lines)
        return headless
    from platformdirs import user_data_path

    from simulator.desktop.window import Window

    window = Window(given.board, settings, None, given.seed, classes, puzzles)
    window.open(given.fullscreen)
    window.nvm = FileNvm(given.state or user_data_path("mathmaze", appauthor=False))
    return window
