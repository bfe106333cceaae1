"""The page's canvas as a display. It lists what there is to draw, for painter.js."""

from __future__ import annotations

from binascii import b2a_base64
from typing import Any


class Display:
    rotation = 0

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.brightness = 1.0
        self.root_group: Any = None
        self.shapes: list[tuple[Any, ...]] = []
        self._stale = False
        self._serials = 0
        # The painter keeps the bitmaps of the last picture, and no others.
        self._kept: dict[int, Any] = {}
        self._used: dict[int, Any] = {}

    def refresh(self) -> None:
        """A turn may paint many times, and only its last picture is seen."""
        self._stale = True

    def picture(self) -> tuple[list[tuple[Any, ...]], dict[int, Any]] | None:
        """The shapes, from back to front, and their bitmaps; None if nothing was painted."""
        if not self._stale:
            return None
        self._stale = False
        self.shapes, self._kept, self._used = [], self._used, {}
        if self.root_group is not None and not self.root_group.hidden:
            self.root_group.list_in(self, 0, 0, 1)
        return self.shapes, self._used

    def serial(self, bitmap: Any) -> int:
        serial: int = bitmap.serial
        if serial in self._used:
            return serial
        if serial in self._kept:
            self._used[serial] = None
            return serial
        bitmap.serial = serial = self._serials = self._serials + 1
        pixels = b2a_base64(bitmap.pixels).decode()
        self._used[serial] = (bitmap.width, bitmap.bits_per_value, bitmap.stride, pixels)
        return serial
