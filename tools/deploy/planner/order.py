"""What a teacher wants on her handhelds."""

from collections.abc import Callable
from dataclasses import dataclass

from classroom.classes.handing import FILE_NAME as CLASSES
from classroom.puzzles.own.file import FILE_NAME as PUZZLES
from simulator.hosting.handhelds import Handheld

from ..settings_file import SettingsFile

Files = dict[str, bytes]
# The game's files for a handheld and a major version of CircuitPython, and any warnings.
Game = Callable[[Handheld, int], tuple[Files, list[str]]]


@dataclass(frozen=True)
class Order:
    game: Game
    board: Handheld | None = None  # chooses among the handhelds that have one board id
    settings: SettingsFile | None = None
    replace_settings: bool = False
    # With None a drive keeps what it has, and b"" takes that off.
    classes: bytes | None = None
    puzzles: bytes | None = None

    def handed(self) -> Files:
        given = {CLASSES: self.classes, PUZZLES: self.puzzles}
        return {path: data for path, data in given.items() if data is not None}
