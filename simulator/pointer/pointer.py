"""Follows each finger, and hands the game one thing a turn."""

from __future__ import annotations

from mathmaze_core.ticks import since
from mathmaze_ui.board import P1

from .events import Events, earlier
from .finger import Finger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from mathmaze_ui.app import App
    from mathmaze_ui.screen import Outcome

_DOUBLE_MS = 400


def areas(app: App) -> list[tuple[str, int, int, int, int]]:
    """What can be touched now: a name and a box on the canvas."""
    screen = getattr(app, "screen", None)
    return [(area[0],) + area[1] for area in screen.touch_areas(app.board.canvas)] if screen else []


class Pointer(Events):
    def __init__(self, edge: Callable[[int, bool, int], None]) -> None:
        """`edge(key, pressed, time)` queues a key for the board, which must not debounce it."""
        super().__init__()
        self._edge = edge
        self._fingers: dict[int, Finger] = {}
        self._held: dict[int, int] = {}  # the keys that fingers rest on
        self._keys: Iterator[int] | None = None  # of the gesture that is being carried out
        self._last: tuple[int, Finger] | None = None  # the last tap, and when it ended

    def turn(self, app: App) -> bool:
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
                self._take(app, *self._events.pop(0))
        return False

    def _take(self, app: App, time: int, what: str, number: int, x: float, y: float) -> None:
        self._time = time
        if what != "move" and number in self._held:
            self.key(self._held.pop(number), False, time)
        if getattr(app, "screen", None) is None:  # after a crash, a tap is a button
            self.key(P1, what == "down", time)
            return
        finger = self._fingers.pop(number, None)
        if what == "down":
            self._land(app, number, Finger(app.screen, app.board.canvas, x, y))
        elif finger and what != "cancel" and finger.stays_for(app.screen):
            if what == "move":
                self._fingers[number] = finger
            if not self._is_taken(finger):
                self._acting = finger
                self._keys = self._gesture(app, finger, x, y, what == "up")

    def _land(self, app: App, number: int, finger: Finger) -> None:
        app.touch_wake(self._time)
        if self._is_stale(app, finger) or self._is_taken(finger):
            return
        action = finger.area and finger.area[2]
        if not isinstance(action, int):
            self._fingers[number] = finger
            return
        # A key acts as it is touched. It waits behind this instant's events, so that calls tie.
        self._held[number], self._last = action, (self._time, finger)
        self.key(action, True, self._time)

    def _is_taken(self, finger: Finger) -> bool:
        """While one finger traces a path, others are ignored."""
        others = [other for other in self._fingers.values() if other is not finger]
        return any(
            getattr(other.drag, "holds", False) and other.screen is finger.screen
            for other in others
        )

    def _is_stale(self, app: App, finger: Finger) -> bool:
        """It came before its screen, or it is the second half of a double tap that changed it."""
        at_table = app.screen.backdrop is not None and app.screen.in_game
        if earlier(self._time, app.shown_at) and app.screen.phase != "trace":
            return True
        if not self._last:
            return False
        then, first = self._last
        far = max(abs(first.landed[n] - finger.landed[n]) for n in (0, 1))
        if far > app.board.canvas.mark or since(self._time, then) > _DOUBLE_MS:
            return False
        same = (
            first.screen is finger.screen
            and first.area
            and finger.area
            and first.area[0] == finger.area[0]
        )
        return not (same or (at_table and first.backdrop is finger.backdrop))

    def _gesture(self, app: App, finger: Finger, x: float, y: float, lifts: bool) -> Iterator[int]:
        app.touch_wake(self._time)
        yield from self._outcome(app, finger.move(x, y))
        if lifts and finger.stays_for(app.screen):
            self._last = (self._time, finger)
            yield from self._outcome(app, finger.tap())

    def _outcome(self, app: App, outcome: Outcome) -> Iterator[int]:
        if outcome is None or isinstance(outcome, str):
            app.touch_follow(outcome)
        else:
            yield from outcome

    def _send_next(self, app: App, keys: Iterator[int]) -> bool:
        screen = getattr(app, "screen", None)
        for key in keys if screen and self._acting.stays_for(screen) else ():
            time = app.shown_at if earlier(self._time, app.shown_at) else self._time
            self._edge(key, True, time)
            self._edge(key, False, time)
            return True
        return False
