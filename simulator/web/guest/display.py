"""The page's canvas as a display. It is sent a list of what to draw, which painter.js paints."""

from __future__ import annotations

from array import array
from typing import Any


class Display:
    rotation = 0

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.brightness = 1.0
        self.root_group: Any = None
        self._stale = False
        self._shapes = array("i")

    def refresh(self) -> None:
        """A turn may paint many times, and only its last picture is seen."""
        self._stale = True

    def show(self) -> bool:
        """Returns whether there was anything new. One list serves, as allocating is slow here."""
        if not self._stale:
            return False
        self._stale = False
        self._shapes[:] = array("i", (self.width, self.height))
        if self.root_group is not None and not self.root_group.hidden:
            self.root_group.list_in(self._shapes.append, 0, 0, 1)
        with open("/dev/screen", "wb") as screen:
            screen.write(self._shapes)
        return True
