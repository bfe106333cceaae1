"""Queues what the fingers do by its time stamp, and hands the game one key a turn."""

from __future__ import annotations

from .gestures import touch_on
from .keys import HELD, MENU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from .touch import Touch

_TICKS = 1 << 29


def _earlier(time: int, other: int) -> bool:
    return 0 < (other - time) % _TICKS < _TICKS // 2


class Pointer:
    """Places are in the screen's pixels, and may lie outside it. Times are the board's ticks."""

    def __init__(self, edge: Callable[[int, bool, int], None]) -> None:
        """`edge(key, pressed, time)` queues a key for the board, which must not debounce it."""
        self._edge = edge
        self._events: list[tuple[int, str, int, float, float]] = []
        self._touches: dict[int, Touch] = {}
        self._held: dict[int, int] = {}
        # The event that is being turned into keys.
        self._keys: Iterator[int] | None = None
        self._touch: Touch | None = None
        self._finger = self._time = 0

    def down(self, finger: int, x: float, y: float, time: int) -> None:
        self._queue(time, "down", finger, x, y)

    def move(self, finger: int, x: float, y: float, time: int) -> None:
        self._queue(time, "move", finger, x, y)

    def up(self, finger: int, x: float, y: float, time: int) -> None:
        self._queue(time, "up", finger, x, y)

    def cancel(self, finger: int) -> None:
        """The finger is gone, and chose nothing."""
        self._queue(self._events[-1][0] if self._events else self._time, "cancel", finger, 0, 0)

    def key(self, key: int, pressed: bool, time: int) -> None:
        """A button beside the screen, which takes its turn among the touches."""
        self._queue(time, "key", key, pressed, 0)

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

    def _queue(self, time: int, what: str, finger: int, x: float, y: float) -> None:
        place = len(self._events)
        while place and _earlier(time, self._events[place - 1][0]):
            place -= 1
        self._events.insert(place, (time, what, finger, x, y))

    def _begin(self, app: Any, time: int, what: str, finger: int, x: float, y: float) -> None:
        self._finger, self._time = finger, time
        if what != "move" and finger in self._held:
            self._edge(self._held.pop(finger), False, time)
        if what == "down":
            self._touches.pop(finger, None)
            if getattr(app, "dimmed", False):
                self._touch, self._keys = None, iter((MENU,))  # any key only wakes it
                return
            new = touch_on(app, x, y)
            # The second half of a double click is not meant for the screen that the first opened.
            if new.traces or not (new.screen and _earlier(time, app._shown_at)):
                self._touches[finger] = new
        touch = self._touches.get(finger)
        if what in ("up", "cancel"):
            self._touches.pop(finger, None)
        screen = getattr(app, "screen", None)
        others = [other for other in self._touches.values() if other is not touch]
        busy = any(other.steers and other.screen is screen for other in others)
        if touch and touch.screen is screen and what != "cancel" and not busy:
            self._touch = touch
            self._keys = iter(getattr(touch, what)(x, y))

    def _send_next(self, app: Any, keys: Iterator[int]) -> bool:
        touch, screen = self._touch, getattr(app, "screen", None)
        if touch and touch.screen is not screen:
            if not (touch.traces and screen and screen.phase == "trace"):
                return False
            touch.screen = screen
        for key in keys:
            time = app._shown_at if screen and _earlier(self._time, app._shown_at) else self._time
            self._edge(key % HELD, True, time)
            if key < HELD:
                self._edge(key, False, time)
            else:
                self._held[self._finger] = key % HELD
            return True
        return False
