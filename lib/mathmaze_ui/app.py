"""The main loop: keys and time go to the screen that shows, and what it changed is painted."""

from __future__ import annotations

from mathmaze_core.dice import Dice
from mathmaze_core.ticks import since

from . import screens
from .board import MENU
from .keys import NO_KEY, Keys
from .kit import Kit
from .memory import Memory
from .screens.screen import NEVER, Screen
from .sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .store import Store
    from .views.table import Table

_HOLD_MS = 1500
_FIRST_REPEAT_MS = 500
_REPEAT_MS = 90


class App:
    def __init__(self, board: Board, store: Store, flags: dict[str, int | str | None]) -> None:
        self.board = board
        self.memory = Memory(board, store)
        self.settings = self.memory.settings
        self.settings.passing.update(flags)
        self.kit = Kit(board, self.settings.language())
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
        self.go("notice" if self.memory.problems and start != "recover" else self.first_screen())

    def first_screen(self) -> str:
        if self.start == "play":
            return self.new_game()
        if self.start:
            return "countdown" if self.memory.game else "title"
        return "title" if self.settings.get("language") else "language"

    def new_game(self) -> str:
        # Two throws, since one has fewer than 100,000 outcomes.
        self.memory.new_game(self.luck.below(1000) * 100 + self.luck.below(100))
        return "countdown"

    def age(self) -> int:
        """How long the screen has been showing."""
        return since(self.board.ticks(), self._shown_at)

    def step(self) -> None:
        """One turn of the loop. With no key pressed it allocates nothing."""
        keys = self.keys
        key = keys.next()
        while key != NO_KEY:
            self._press(key)
            key = keys.next()
        now = self.board.ticks()
        self.sound.go_on(now)
        if since(now, self._shown_at) >= self.screen.wake_at:
            self._wake(now)
        elif keys.held() != NO_KEY and since(now, keys.held_since) >= _FIRST_REPEAT_MS:
            self._hold(keys.held(), now)
        elif not self.dimmed and since(now, self._active_at) >= self.screen.dim_after_ms:
            self._dim(True)

    def _press(self, key: int) -> None:
        self._active_at = self.keys.time
        if self.dimmed:
            self._dim(False)
            self.keys.start_anew(self.keys.time)
        else:
            self._follow(self.screen.menu() if key == MENU else self.screen.press(key))

    def _hold(self, key: int, now: int) -> None:
        keys = self.keys
        if self.screen.repeats(key):
            keys.held_since = since(now, _FIRST_REPEAT_MS - _REPEAT_MS)
            self._follow(self.screen.press(key))
        elif since(now, keys.held_since) >= _HOLD_MS:
            keys.let_go()
            self._follow(self.screen.menu())

    def _wake(self, now: int) -> None:
        self.screen.wake_at = NEVER
        self._follow(self.screen.wake(since(now, self._shown_at)))

    def _dim(self, dimmed: bool) -> None:
        self.dimmed = dimmed
        self.board.dim(dimmed)

    def _follow(self, next_screen: str | None) -> None:
        if next_screen:
            self.go(next_screen)
        else:
            self.board.paint()

    def go(self, name: str) -> None:
        board = self.board
        self.screen.leave()
        if not (name in screens.AT_TABLE and self.table):
            # The old picture stays on the glass while its objects make room for the next.
            self.table = None
            self.screen = Screen(self)
            board.display.root_group = self.screen.group
            screens.make_room()
        screen = self.screen = screens.load(name)(self)
        board.keep_running(screen.in_game)
        if board.display.root_group is not screen.group:
            board.display.root_group = screen.group
        board.paint()
        if self.dimmed:
            self._dim(False)
        self._shown_at = self._active_at = board.ticks()
        self.keys.start_anew(self._shown_at)
        screen.shown()
