"""What the main loop asks of a screen. Its handlers return the next screen's name, or None."""

from __future__ import annotations

import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

NEVER = 0x20000000


class Screen:
    phase = "start"
    in_game = False
    dim_after_ms = 60000

    def __init__(self, app: App, group: displayio.Group | None = None) -> None:
        self.app = app
        self.group = displayio.Group() if group is None else group
        self.wake_at = NEVER  # the screen's age at which `wake` is due

    def shown(self) -> None:
        """Slow work goes here, after the first picture."""

    def press(self, key: int) -> str | None:
        return None

    def repeats(self, direction: int) -> bool:
        """Whether holding this direction presses it again and again."""
        return False

    def menu(self) -> str | None:
        """The menu key was pressed, or the D-pad held."""
        return None

    def wake(self, age: int) -> str | None:
        return None

    def leave(self) -> None:
        """The next screen is about to be made."""
