"""A turn of the loop: keys and time go to the screen that shows, and what it changed is painted."""

from __future__ import annotations

from mathmaze_core.ticks import NEVER, since

from .board import MENU
from .keys import NO_KEY
from .modules import NO_MODULE, Loan, make_room, take_apart
from .scene import Scene, Shared
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .board import Board
    from .saving.memory import Memory
    from .screen import ScreenName

_HOLD_MS = 1500
_FIRST_REPEAT_MS = 500
_REPEAT_MS = 90
_OLDEST_MS = 0x10000000  # a screen's age stops here, so that it never wraps


class App:
    def __init__(self, board: Board, memory: Memory) -> None:
        self.board = board
        self.shared = Shared(board, memory)
        self.keys = self.shared.keys
        self.scene = Scene(self.shared)
        self.screen = Screen()
        self.dimmed = self._untidy = False
        self._backdrop: object = None
        self._scene_code = self._screen_code = Loan(board, NO_MODULE)
        self.shown_at = self._active_at = 0
        self._loads = 0  # of scenes and screens; below zero once the board expects more

    def begin(self, start: str | None) -> None:
        """`start` skips the menus: "play", "resume", or "recover" after a crash."""
        shared = self.shared
        if start:
            shared.first_screen = self.scene.new_game() if start == "play" else "round.saved"
        elif not shared.memory.settings.get("language"):
            shared.first_screen = "menus.language"
        notice = shared.memory.problems and start != "recover"
        self._follow("menus.notice" if notice else shared.first_screen)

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
        self.shared.sound.go_on(now)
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
            self._untidy = False
            self.board.tidy()

    def _set_clock(self, now: int) -> None:
        screen = self.screen
        screen.now = now
        screen.age = since(now, self.shown_at)
        if screen.age > _OLDEST_MS:
            self.shown_at = since(now, _OLDEST_MS)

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
        canvas = self.board.canvas
        if name:
            self._clear_screen()
            self._make_screen(name)
        lays_out, tries = bool(name), 2
        while tries:
            try:
                if lays_out:
                    self._lay_out()
                for part in self.screen.parts:
                    part(canvas)
                self.screen.draw(canvas)
                self.board.paint()
                break
            except MemoryError:
                # What the canvas remembers can leave the heap in crumbs, and drawing can be redone.
                tries -= 1
                if not tries:
                    raise
                canvas.shed()
                self.board.tidy()
                lays_out, self._backdrop = True, None
        if name:
            if self.dimmed:
                self._dim(False)
            self.shown_at = self._active_at = self.screen.now = self.board.ticks()
            self.keys.start_anew(self.shown_at)  # so a press during the save counts
        # The one place that saves: after the picture, since a write stops the keys' scan.
        self.scene.remember()
        self.shared.memory.write()
        if name:
            self.screen.shown()

    def _lay_out(self) -> None:
        screen, canvas = self.screen, self.board.canvas
        screen.lay_out(canvas)
        if screen.backdrop is None or screen.backdrop is not self._backdrop:
            canvas.clear(screen.ground)
        self._backdrop = screen.backdrop

    def _clear_screen(self) -> None:
        """The old picture stays on the glass while its objects make room for the next."""
        self.screen.leave()
        take_apart(self.screen)
        del self.screen  # through its class, it would keep all its code
        self._screen_code.give_back()

    def _make_screen(self, name: ScreenName) -> None:
        asked = ""
        while name != asked:
            asked = name
            folder = name.partition(".")[0]
            if folder not in self.scene.folders:
                self._change_scene(folder)
            name = self.scene.enter(name)
        self._screen_code = Loan(self.board, "mathmaze_core")  # such as a solver that it loads
        self.screen = self._kind_of(name)(self.scene)
        self.board.keep_running(self.screen.in_game)

    def _kind_of(self, name: ScreenName) -> Any:
        phase = name.partition(".")[2]
        for kind in self.scene.at_hand:
            if kind.phase == phase:
                return kind
        # What the last picture left lies all over the free heap, and code needs room in one piece.
        self._backdrop = None
        self.board.canvas.clear(None)
        make_room(self.board)
        self._loads += self._loads >= 0
        return self._screen_code.load(name).SCREEN

    def _change_scene(self, folder: str) -> None:
        self.scene.remember()
        take_apart(self.scene)
        del self.scene
        self._backdrop = None
        self.board.canvas.shed()
        self._scene_code.give_back()
        self.board.tidy()  # code that lands among garbage leaves the free heap in crumbs
        if self._loads > 1:
            self._loads = -1
            self.board.expect_more_code()
        self._loads += self._loads >= 0
        self.scene = self._scene_code.load(folder + ".scene").SCENE(self.shared)

    def touch_wake(self, time: int) -> None:
        """A finger has landed. It wakes the screen, and still counts."""
        self._active_at = time
        self._set_clock(time if since(time, self.shown_at) < _OLDEST_MS else self.shown_at)
        if self.dimmed:
            self._dim(False)

    def touch_follow(self, name: ScreenName | None) -> None:
        """A finger has changed the screen's state, or leads to another."""
        self._follow(name)

    def touch_redraw(self) -> None:
        """The canvas has changed its size, or whether the child taps."""
        self._backdrop = None
        self._lay_out()
        self._follow(None)
