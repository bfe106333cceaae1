"""What the screens of one folder share. It ends, with its code, when the game leaves the folder."""

from __future__ import annotations

from mathmaze_core.maze.dice import Dice

from .keys import Keys
from .sound import Sound
from .texts import Texts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from mathmaze_core.play.modes import Mode

    from .board import Board
    from .records.markbook import Markbook
    from .saving.memory import Memory
    from .screen import Screen, ScreenName


class Shared:
    """What lasts from scene to scene."""

    def __init__(self, board: Board, memory: Memory) -> None:
        self.board = board
        self.memory = memory
        self.texts = Texts(memory.settings.language())
        self.luck = Dice(board.random_seed())
        self.keys = Keys(board, self.luck)
        self.sound = Sound(board, memory.settings)
        self.first_screen: ScreenName = "menus.title"  # after any notice
        self.mode = memory.settings.mode()  # of the game that is being begun
        self.seats = b""  # who plays, as the class gives it; nothing if all are guests


class Scene:
    folders: tuple[str, ...] = ()  # whose screens it shows
    at_hand: tuple[Any, ...] = ()  # screens that stay loaded, each named as its phase
    markbook: Markbook | None = None

    def __init__(self, shared: Shared) -> None:
        self.shared = shared
        self.canvas = shared.board.canvas
        self.texts = shared.texts
        self.sound = shared.sound
        self.memory = shared.memory
        self.settings = shared.memory.settings

    def enter(self, name: ScreenName) -> ScreenName:
        """Makes ready for a screen, and returns its name; or leads on to another."""
        return name

    def seat(self, seats: bytes) -> None:
        """Says who plays. `own` then has the first player's practice and journey."""
        self.shared.seats = seats
        self.own: Memory | Markbook = self.memory
        self.markbook = None
        if seats:
            from .records.markbook import Markbook

            self.markbook = Markbook(self.shared.board, self.memory, seats)
            if self.markbook.pupils[0]:
                self.own = self.markbook

    def remember(self) -> None:
        """Puts what has happened into the memory. It is slow, so it comes after the picture."""

    def is_due(self, now: int) -> bool:
        """Whether the scene's own clock has something to do."""
        return False

    def tick(self, screen: Screen) -> ScreenName | None:
        return None

    def new_game(self, mode: Mode | None = None) -> ScreenName:
        """The way into a mode, which is the one that is set unless told."""
        mode = self.shared.mode = mode or self.settings.mode()
        self.settings.this_game["mode"] = mode.name
        self.shared.seats = b""
        passing = self.settings.passing
        if self.has_class() or passing.get("pupils") or passing.get("named"):
            return "teacher.new"
        return mode.scene + ".new"  # type: ignore[return-value]

    def has_class(self) -> bool:
        return self.memory.handed or bool(self.settings.get("class_size"))
