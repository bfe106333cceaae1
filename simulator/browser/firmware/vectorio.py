"""Plain shapes."""

from __future__ import annotations

from typing import Any

from .layer import RECTANGLE, Layer, number, part


class Rectangle(Layer):
    pixel_shader = part(5)
    width = number(6)
    height = number(7)
    color_index = number(8)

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
        super().__init__(RECTANGLE, x, y, 0, width, height, color_index)
        self.pixel_shader = pixel_shader

    @property
    def location(self) -> tuple[int, int]:
        return self.x, self.y

    @location.setter
    def location(self, location: tuple[int, int]) -> None:
        self.x, self.y = location
