"""What one finger means, from when it lands until it lifts: a tap, a drag or a swipe."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mathmaze_ui.canvas.canvas import Canvas
    from mathmaze_ui.screen import Area, Outcome, Screen


def area_at(areas: list[Area], x: float, y: float) -> Area | None:
    for area in areas:
        left, top, width, height = area[1]
        if left <= x < left + width and top <= y < top + height:
            return area
    return None


class Finger:
    def __init__(self, screen: Screen, canvas: Canvas, x: float, y: float) -> None:
        self.screen = screen
        self.backdrop = screen.backdrop
        self._canvas = canvas
        self.landed = (x, y)
        self.area = area_at(screen.touch_areas(canvas), x, y)
        self.drag: Callable[[float, float], Outcome] | None = None
        self._moved = self._swiped = False

    def stays_for(self, screen: Screen) -> bool:
        """It outlives its screen only from the search into the answer."""
        if (
            screen is not self.screen
            and screen.phase == "trace"
            and screen.backdrop is self.backdrop
        ):
            self.screen = screen
        return screen is self.screen

    def move(self, x: float, y: float) -> Outcome:
        across, down = x - self.landed[0], y - self.landed[1]
        far = max(abs(across), abs(down))
        if not self._moved and far > self._canvas.mark * 0.6:
            self._moved = True
            self.drag = self.screen.touch_drag(*self.landed)
        if self.drag:
            return self.drag(x, y)
        if self._swiped or far < 2 * self._canvas.mark:
            return None
        self._swiped = True
        sideways = (LEFT if across < 0 else RIGHT) if abs(across) > abs(down) else None
        return self.screen.touch_swipe(sideways or (UP if down < 0 else DOWN))

    def tap(self) -> Outcome:
        """It counts only if what it landed on is still there."""
        if self.area and not (self.drag or self._swiped):
            for name, _, action in self.screen.touch_areas(self._canvas):
                if name == self.area[0] and not isinstance(action, int):
                    return action()
        return None
