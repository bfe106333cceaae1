"""What the screens of one folder share. It ends, with its code, when the game leaves the folder."""

from __future__ import annotations

from mathmaze_core.maze.dice import Dice

from .keys import Keys
from .kit import Kit
from .sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Group

    from mathmaze_core.play.modes import Mode

    from .board import Board
    from .markbook import Markbook
    from .memory import Memory
    from .screen import Screen, ScreenName


class Props:
    """What lasts from scene to scene."""

    def __init__(self, board: Board, memory: Memory) -> None:
        self.board = board
        self.memory = memory
        self.kit = Kit(board, memory.settings.language())
        self.luck = Dice(board.random_seed())
        self.keys = Keys(board, self.luck)
        self.sound = Sound(board, memory.settings)
        self.first_screen: ScreenName = "menus.title"  # after any notice
        self.mode = memory.settings.mode()  # of the game that is being begun
        self.pupils = b""  # each player's number in the register, or 0 for a guest


class Scene:
    folders: tuple[str, ...] = ()  # whose screens it shows
    at_hand: tuple[Any, ...] = ()  # screens that stay loaded, each named as its phase
    markbook: Markbook | None = None

    def __init__(self, props: Props) -> None:
        self.props = props
        self.kit = props.kit
        self.sound = props.sound
        self.memory = props.memory
        self.settings = props.memory.settings
        self.group: Group | None = None  # a picture that stays from screen to screen

    def enter(self, name: ScreenName) -> ScreenName:
        """Makes ready for a screen, and returns its name; or leads on to another."""
        return name

    def seat(self, pupils: bytes) -> None:
        """Says who plays. `own` then has the first player's practice and journey."""
        self.props.pupils = pupils = bytes(self.settings.passing.get("pupils") or pupils)  # type: ignore[arg-type]
        self.own: Memory | Markbook = self.memory
        if any(pupils):
            from .markbook import Markbook

            self.markbook = Markbook(self.props.board, self.memory, pupils)
            if pupils[0]:
                self.own = self.markbook

    def ahead(self) -> tuple[ScreenName, ...]:
        """The screens that may come next, and are worth loading while nothing else is due."""
        return ()

    def put_by(self) -> None:
        """Puts what has happened into the memory. It is slow, so it comes after the picture."""

    def is_due(self, now: int) -> bool:
        """Whether the scene's own clock has something to do."""
        return False

    def tick(self, screen: Screen) -> ScreenName | None:
        return None

    def new_game(self, mode: Mode | None = None) -> ScreenName:
        """The way into a mode, which is the one that is set unless told."""
        mode = self.props.mode = mode or self.settings.mode()
        if self.settings.get("class_size"):
            return "teacher.register"
        self.props.pupils = b""
        return mode.scene + ".new"  # type: ignore[return-value]
