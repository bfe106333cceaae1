"""Follows each finger, and hands the game one key a turn."""

from __future__ import annotations

from .events import TICKS, Events, earlier
from .gestures import touch_on
from .keys import HELD, MENU, P1

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from .touch import Touch

_DOUBLE_MS = 300
_DOUBLE_PIXELS = 5


class Pointer(Events):
    def __init__(self, edge: Callable[[int, bool, int], None]) -> None:
        """`edge(key, pressed, time)` queues a key for the board, which must not debounce it."""
        super().__init__()
        self._edge = edge
        self._touches: dict[int, Touch] = {}
        self._held: dict[int, int] = {}
        # The event that is being turned into keys.
        self._keys: Iterator[int] | None = None
        self._touch: Touch | None = None
        self._finger = 0
        self._place = (0.0, 0.0)
        self._chose: tuple[int, tuple[float, float]] | None = None  # when and where, last

    def turn(self, app: Any) -> bool:
        """Returns whether it sent a key. If so, let the game take a step and call again."""
        while self._keys or self._events:
            if self._keys and self._send_next(app, self._keys):
                return True
            self._keys = None
            if self._events and self._events[0][1] == "key":
                # Together, so that the game sees a tie as one.
                while self._events and self._events[0][1] == "key":
                    time, _, key, pressed, _ = self._events.pop(0)
                    self._edge(key, bool(pressed), time)
                return True
            if self._events:
                self._begin(app, *self._events.pop(0))
        return False

    def _begin(self, app: Any, time: int, what: str, finger: int, x: float, y: float) -> None:
        self._finger, self._time, self._place = finger, time, (x, y)
        if what != "move" and finger in self._held:
            self._edge(self._held.pop(finger), False, time)
        screen = getattr(app, "screen", None)
        others = [self._touches[other] for other in self._touches if other != finger]
        busy = any(other.steers and other.screen is screen for other in others)
        if what == "down":
            self._touches.pop(finger, None)
            if getattr(app, "dimmed", False):
                self._touch, self._keys = None, iter((MENU,))  # any key only wakes it
                return
            new = touch_on(app, x, y)
            if not busy and (new.takes_double or not self._is_stale(app, new)):
                self._touches[finger] = new
        touch = self._touches.get(finger)
        if what in ("up", "cancel"):
            self._touches.pop(finger, None)
        if touch and touch.screen is screen and what != "cancel" and not busy:
            self._touch = touch
            self._keys = iter(getattr(touch, what)(x, y))

    def _is_stale(self, app: Any, touch: Touch) -> bool:
        """It came before its screen, or it is a double click's second half."""
        if touch.screen and earlier(self._time, app._shown_at):
            return True
        if not self._chose:
            return False
        then, (x, y) = self._chose
        near = max(abs(x - self._place[0]), abs(y - self._place[1])) < _DOUBLE_PIXELS
        return near and (self._time - then) % TICKS < _DOUBLE_MS

    def _send_next(self, app: Any, keys: Iterator[int]) -> bool:
        touch, screen = self._touch, getattr(app, "screen", None)
        if touch and touch.screen is not screen:
            if not (touch.traces and screen and screen.phase == "trace"):
                return False
            touch.screen = screen
        for key in keys:
            time = app._shown_at if screen and earlier(self._time, app._shown_at) else self._time
            self._edge(key % HELD, True, time)
            if key == P1:
                self._chose = (self._time, self._place)
            if key < HELD:
                self._edge(key, False, time)
            else:
                self._held[self._finger] = key % HELD
            return True
        return False
