"""A turn of the loop: keys and time go to the screen that shows, and what it changed is painted."""

from __future__ import annotations

from mathmaze_core.ticks import NEVER, since

from .board import HEAP_TO_SPARE, MENU
from .keys import NO_KEY
from .modules import Loan, empty, take_apart
from .scene import Props, Scene
from .screen import Screen
from .views.shapes import mind_rotation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .board import Board
    from .memory import Memory
    from .screen import ScreenName

_HOLD_MS = 1500
_FIRST_REPEAT_MS = 500
_REPEAT_MS = 90
_OLDEST_MS = 0x10000000  # a screen's age stops here, so that it never wraps


class App:
    def __init__(self, board: Board, memory: Memory) -> None:
        mind_rotation(board.display.rotation)
        self.board = board
        self.props = Props(board, memory)
        self.keys = self.props.keys
        self.scene = Scene(self.props)
        self.screen = Screen()
        self.dimmed = self._untidy = False
        self._scene_code = self._screen_code = Loan(board)
        self._ready: dict[str, Any] = {}  # the classes of the screens that may come next
        self._shown_at = self._active_at = 0

    def begin(self, start: str | None) -> None:
        """`start` skips the menus: "play", "resume", or "recover" after a crash."""
        props = self.props
        if start:
            props.first_screen = self.scene.new_game() if start == "play" else "round.saved"
        elif not props.memory.settings.get("language"):
            props.first_screen = "menus.language"
        notice = props.memory.problems and start != "recover"
        self._follow("menus.notice" if notice else props.first_screen)

    def step(self) -> None:
        """With no key pressed it allocates nothing."""
        # Handlers return before the next screen is made, or the stack would keep the old one alive.
        keys = self.keys
        key = keys.next()
        while key != NO_KEY:
            self._follow(self._press(key))
            key = keys.next()
            self._untidy = True
        now = self.board.ticks()
        self.props.sound.go_on(now)
        self._set_clock(now)
        due = self.scene.is_due(now)
        if due or self.screen.age >= self.screen.wake_at:
            self._untidy |= due
            self._follow(self.scene.tick(self.screen) or self._wake())
        elif keys.held() != NO_KEY and since(now, keys.held_since) >= self._hold_ms():
            self._follow(self._hold(now))
        elif not self.dimmed and since(now, self._active_at) >= self.screen.dim_after_ms:
            self._dim(True)
        elif self._untidy:
            self._tidy()

    def _tidy(self) -> None:
        """Collects garbage, and loads what may come next: a screen a turn, so no key waits long."""
        self.board.tidy()
        for name in self.scene.ahead() if self.board.heap >= HEAP_TO_SPARE else ():
            if name not in self._ready:
                with Loan(self.board) as loan:
                    self._ready[name] = loan.load(name).SCREEN
                return
        self._untidy = False

    def _set_clock(self, now: int) -> None:
        screen = self.screen
        screen.now = now
        screen.age = since(now, self._shown_at)
        if screen.age > _OLDEST_MS:
            self._shown_at = since(now, _OLDEST_MS)

    def _press(self, key: int) -> ScreenName | None:
        self._active_at = self.keys.time
        if not self.dimmed:
            self._set_clock(self.keys.time)
            return self.screen.menu() if key == MENU else self.screen.press(key)
        self._dim(False)
        self.keys.start_anew(self.keys.time)
        return None

    def _hold_ms(self) -> int:
        return _FIRST_REPEAT_MS if self.screen.repeats(self.keys.held()) else _HOLD_MS

    def _hold(self, now: int) -> ScreenName | None:
        keys = self.keys
        if self.screen.repeats(keys.held()):
            keys.held_since = since(now, _FIRST_REPEAT_MS - _REPEAT_MS)
            return self.screen.press(keys.held())
        keys.let_go()
        return self.screen.menu()

    def _wake(self) -> ScreenName | None:
        screen = self.screen
        if screen.age < screen.wake_at:
            return None
        screen.wake_at = NEVER
        return screen.wake(screen.age)

    def _dim(self, dimmed: bool) -> None:
        self.dimmed = dimmed
        self.board.dim(dimmed)

    def _follow(self, name: ScreenName | None) -> None:
        if name:
            self._clear_screen()
            self._make_screen(name)
        self.board.paint()
        # The one place that saves: after the picture, since a write stops the keys' scan.
        self.scene.put_by()
        self.props.memory.write()
        if name:
            if self.dimmed:
                self._dim(False)
            self._shown_at = self._active_at = self.screen.now = self.board.ticks()
            self.keys.start_anew(self._shown_at)
            self.screen.shown()

    def _clear_screen(self) -> None:
        """The old picture stays on the glass while its objects make room for the next."""
        self.screen.leave()
        if self.screen.group is not self.scene.group:
            empty(self.screen.group)
        take_apart(self.screen)
        del self.screen  # through its class, it would keep all its code
        self._screen_code.give_back()
        if self.board.heap < HEAP_TO_SPARE:
            # Between two screens, the pupils' records have the heap to themselves.
            self.scene.put_by()
            self.board.tidy()

    def _make_screen(self, name: ScreenName) -> None:
        board, asked = self.board, ""
        while name != asked:
            asked = name
            folder = name.partition(".")[0]
            if folder not in self.scene.folders:
                self._change_scene(folder)
            name = self.scene.enter(name)
        self._screen_code = Loan(board)
        self.screen = self._kind_of(name)(self.scene)
        board.keep_running(self.screen.in_game)
        if board.display.root_group is not self.screen.group:
            board.display.root_group = self.screen.group

    def _kind_of(self, name: ScreenName) -> Any:
        kind = self._ready.get(name)
        for other in list(self._ready):
            if other not in self.scene.ahead():
                del self._ready[other]
        for other in self.scene.at_hand:
            if name.endswith("." + other.phase):
                return other
        return kind or self._screen_code.load(name).SCREEN

    def _change_scene(self, folder: str) -> None:
        self.scene.put_by()
        self._ready.clear()
        if self.scene.group is not None:
            empty(self.scene.group)
        take_apart(self.scene)
        del self.scene
        self.props.kit.font.forget()
        self._scene_code.give_back()
        self.board.tidy()  # code that lands among garbage leaves the free heap in crumbs
        self.scene = self._scene_code.load(folder + ".scene").SCENE(self.props)
