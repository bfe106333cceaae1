"""What one finger means, from when it lands until it lifts."""

from __future__ import annotations

from .keys import DOWN, HELD, P1

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    # The game obeys each key before the next is asked for, so a gesture sees what it did.
    Keys = Iterable[int]


class Touch:
    """On a screen with nothing to pick, a tap anywhere is a player's button."""

    steers = False  # while it does, other fingers are ignored
    takes_double = False  # the second tap of a double click counts too
    traces = False  # it lives on from a search into the answer that it called

    def __init__(self, app: Any) -> None:
        self.app = app
        self.screen: Any = getattr(app, "screen", None)
        table = getattr(self.screen, "table", None)
        self.layout: Any = table.layout if table else self.screen and app.props.kit.layout

    def down(self, x: float, y: float) -> Keys:
        return ()

    def move(self, x: float, y: float) -> Keys:
        return ()

    def up(self, x: float, y: float) -> Keys:
        return (P1,)


class Linger(Touch):
    """A verdict stays for as long as a finger is on it."""

    takes_double = True

    def down(self, x: float, y: float) -> Keys:
        return (DOWN + HELD,)

    def up(self, x: float, y: float) -> Keys:
        return ()


class Swipe(Touch):
    """Either a tap or a swipe. Up or to the left is on to the next page, as on a phone."""

    def down(self, x: float, y: float) -> Keys:
        self._from, self._spent = (x, y), False
        return ()

    def move(self, x: float, y: float) -> Keys:
        across, down = x - self._from[0], y - self._from[1]
        far = across if abs(across) > abs(down) else down
        if self._spent or abs(far) < self.layout.height / 6:
            return ()
        self._spent = True
        return self.swipe(1 if far < 0 else -1)

    def up(self, x: float, y: float) -> Keys:
        yield from self.move(x, y)
        if not self._spent:
            yield from self.tap(*self._from)

    def tap(self, x: float, y: float) -> Keys:
        raise NotImplementedError

    def swipe(self, by: int) -> Keys:
        raise NotImplementedError


def view(screen: Any, kind: str) -> Any:
    """The screen's view of that class, whatever it calls it, or None."""
    for value in screen.__dict__.values():
        if type(value).__name__ == kind:
            return value
    return None


def walk(start: int, end: int, back: int, on: int) -> list[int]:
    """The keys that take a cursor from one place in a line to another."""
    return [on if end > start else back] * abs(end - start)
