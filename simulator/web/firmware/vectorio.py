"""Plain shapes."""

from __future__ import annotations

from typing import Any


class Rectangle:
    def __init__(
        self,
        *,
        pixel_shader: Any,
        width: int,
        height: int,
        x: int = 0,
        y: int = 0,
        color_index: int = 0,
    ) -> None:
        self.pixel_shader = pixel_shader
        self.width, self.height = width, height
        self.x, self.y = x, y
        self.color_index = color_index
        self.hidden = False

    @property
    def location(self) -> tuple[int, int]:
        return self.x, self.y

    @location.setter
    def location(self, location: tuple[int, int]) -> None:
        self.x, self.y = location

    def list_in(self, add: Any, x: int, y: int, scale: int) -> None:
        add(0)  # where tiles have their scale
        add(x + self.x * scale)
        add(y + self.y * scale)
        add(self.width * scale)
        add(self.height * scale)
        add(self.pixel_shader.shown[self.color_index])
