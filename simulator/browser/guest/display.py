"""The page's canvas as a display. It tells painter.js where in memory the picture's layers are."""

from __future__ import annotations

from array import array
from typing import Any


class Display:
    rotation = 0

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.root_group: Any = None
        self._stale = False
        self._screen = open("/dev/screen", "wb")  # noqa: SIM115

    def refresh(self) -> None:
        """A turn may paint many times, and only its last picture is seen."""
        self._stale = True

    def show(self) -> bool:
        """Returns whether there was anything new."""
        if not self._stale:
            return False
        self._stale = False
        root = 0 if self.root_group is None else self.root_group.address
        self._screen.write(array("i", (self.width, self.height, root)))
        return True
