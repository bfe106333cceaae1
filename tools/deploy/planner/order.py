"""What a teacher wants on her handhelds."""

from collections.abc import Callable
from dataclasses import dataclass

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
    classes: bytes | None = None  # their handouts. None leaves a drive the ones that it has
