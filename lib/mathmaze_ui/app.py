"""The main loop: keys and time go to the screen that shows, and what it changed is painted."""

from __future__ import annotations

from mathmaze_core.maze.dice import Dice
from mathmaze_core.ticks import since

from . import modules
from .board import MENU
from .keys import NO_KEY, Keys
from .kit import Kit
from .screens.screen import NEVER, Screen
from .sound import Sound
from .views.shapes import mind_rotation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .memory import Memory
    from .views.table import Table

_HOLD_MS = 1500
_FIRST_REPEAT_MS = 500
_REPEAT_MS = 90


class App:
    def __init__(self, board: Board, memory: Memory, flags: dict[str, int | str | None]) -> None:
        self.board = board
        self.memory = memory
        self.settings = self.memory.settings
        self.settings.passing.update(flags)
        self.kit = Kit(board, self.settings.language())
        mind_rotation(board.display.rotation)
        self.luck = Dice(board.random_seed())
        self.keys = Keys(board, self.luck)
        self.sound = Sound(board, self.settings)
        self.table: Table | None = None  # stays from screen to screen within a game
        self.screen = Screen(self)
        self.start: str | None = None
        self.dimmed = False
        self._shown_at = self._active_at = 0

    def begin(self, start: str | None) -> None:
        """`start` skips the menus: "play", "resume", or "recover" after a crash."""
        self.start = start
        self._go("notice" if self.memory.problems and start != "recover" else self.first_screen())

    def first_screen(self) -> str:
        if self.start == "play":
            return self.new_game()
        if self.start:
            return self.saved_game()
        return "title" if self.settings.get("language") else "language"

    def saved_game(self) -> str:
        return "countdown" if self.memory.packed_game and self.memory.resume() else "title"

    def new_game(self) -> str:
        # Two throws, since one has fewer than 100,000 outcomes.
        self.memory.new_game(self.luck.below(1000) * 100 + self.luck.below(100))
        return "countdown"

    def age(self) -> int:
        """How long the screen has been showing."""
        return since(self.board.ticks(), self._shown_at)

    def step(self) -> None:
        """One turn of the loop. With no key pressed it allocates nothing."""
        # Handlers return before the next screen is made, or the stack would keep the old one alive.
        keys = self.keys
        key = keys.next()
        while key != NO_KEY:
            self._follow(self._press(key))
            key = keys.next()
            if key == NO_KEY:
                self.board.tidy()
        now = self.board.ticks()
        self.sound.go_on(now)
        if since(now, self._shown_at) >= self.screen.wake_at:
            self._follow(self._wake(now))
        elif keys.held() != NO_KEY and since(now, keys.held_since) >= self._hold_ms():
            self._follow(self._hold(now))
        elif not self.dimmed and since(now, self._active_at) >= self.screen.dim_after_ms:
            self._dim(True)

    def _press(self, key: int) -> str | None:
        self._active_at = self.keys.time
        if not self.dimmed:
            return self.screen.menu() if key == MENU else self.screen.press(key)
        self._dim(False)
        self.keys.start_anew(self.keys.time)
        return None

    def _hold_ms(self) -> int:
        return _FIRST_REPEAT_MS if self.screen.repeats(self.keys.held()) else _HOLD_MS

    def _hold(self, now: int) -> str | None:
        keys = self.keys
        if self.screen.repeats(keys.held()):
            keys.held_since = since(now, _FIRST_REPEAT_MS - _REPEAT_MS)
            return self.screen.press(keys.held())
        keys.let_go()
        return self.screen.menu()

    def _wake(self, now: int) -> str | None:
        self.screen.wake_at = NEVER
        return self.screen.wake(since(now, self._shown_at))

    def _dim(self, dimmed: bool) -> None:
        self.dimmed = dimmed
        self.board.dim(dimmed)

    def _follow(self, next_screen: str | None) -> None:
        if next_screen:
            self._go(next_screen)
        else:
            self.board.paint()

    def _go(self, name: str) -> None:
        board = self.board
        self.screen.leave()
        if self.table is None or name in ("title", "winner"):
            self._clear_away(name)
        self.screen = modules.screen(name)(self)
        board.keep_running(self.screen.in_game)
        if board.display.root_group is not self.screen.group:
            board.display.root_group = self.screen.group
        board.paint()
        if self.dimmed:
            self._dim(False)
        self._shown_at = self._active_at = board.ticks()
        self.keys.start_anew(self._shown_at)
        self.screen.shown()

    def _clear_away(self, name: str) -> None:
        """The old picture stays on the glass while its objects make room for the next."""
        self.sound.stop()  # a note would last for as long as the loading
        modules.empty(self.screen.group)
        modules.take_apart(self.screen)
        if self.table:
            modules.empty(self.table.group)
            modules.take_apart(self.table)
        self.table = None
        self.screen = Screen(self)
        self.board.display.root_group = self.screen.group
        self.kit.font.forget()
        modules.make_room(keep_round=name != "setup")
        while name in ("countdown", "tutorial") and modules.load_ahead():
            pass
