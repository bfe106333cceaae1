"""An analog stick as a D-pad."""

from __future__ import annotations

import analogio
import board
import supervisor

from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_ui.board import KeyEvent

    from .buttons import Buttons

_REST = 33500
# Far apart, so that a thumb that trembles near one of them makes no second press.
_PRESS = 17000
_RELEASE = 9000


class Stick:
    def __init__(self, x_pin: str, y_pin: str, buttons: Buttons) -> None:
        self._x = analogio.AnalogIn(getattr(board, x_pin))
        self._y = analogio.AnalogIn(getattr(board, y_pin))
        self._buttons = buttons
        self._held: int | None = None

    def read(self, event: KeyEvent) -> bool:
        """Reads the buttons too. The stick holds one direction at most."""
        if self._buttons.read(event):
            return True
        x = self._x.value - _REST
        y = self._y.value - _REST
        held = self._held
        if held is None:
            if abs(x) < _PRESS and abs(y) < _PRESS:
                return False
            sideways = abs(x) > abs(y)
            held = self._held = (LEFT if x < 0 else RIGHT) if sideways else UP if y < 0 else DOWN
        else:
            push = -y if held == UP else y if held == DOWN else -x if held == LEFT else x
            if push > _RELEASE:
                return False
            self._held = None
        event.key = held
        event.pressed = self._held is not None
        event.time = supervisor.ticks_ms()
        return True
