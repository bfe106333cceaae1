"""What the fingers did, in the order of its time stamps."""

from __future__ import annotations

from mathmaze_core.ticks import PERIOD, since


def earlier(time: int, other: int) -> bool:
    return 0 < since(other, time) < PERIOD // 2


class Events:
    """Places are in the screen's pixels, and may lie outside it. Times are the board's ticks."""

    def __init__(self) -> None:
        self._events: list[tuple[int, str, int, float, float]] = []
        self._time = 0  # of the last that was taken out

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

    def _queue(self, time: int, what: str, finger: int, x: float, y: float) -> None:
        place = len(self._events)
        while place and earlier(time, self._events[place - 1][0]):
            place -= 1
        self._events.insert(place, (time, what, finger, x, y))
