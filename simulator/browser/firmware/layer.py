"""A group, tiles or a shape as a row of numbers, so that a picture takes no work in Python."""

from __future__ import annotations

from array import array
from typing import Any

from uctypes import addressof  # type: ignore[import-not-found]

GROUP, RECTANGLE, TILES = 0, 1, 2
NEXT = 1  # the place for the address of the layer in front of this one, or 0


def number(place: int, kind: type = int) -> Any:
    """An attribute that is kept at that place in the row."""

    def put(layer: Layer, value: int) -> None:
        layer.row[place] = value

    return property(lambda layer: kind(layer.row[place]), put)


def part(place: int) -> Any:
    """A palette or a bitmap. The row has only its address, which would not keep it alive."""

    def put(layer: Layer, value: Any) -> None:
        layer.parts[place] = value
        layer.row[place] = value.address

    return property(lambda layer: layer.parts[place], put)


class Layer:
    hidden = number(2, bool)
    x = number(3)
    y = number(4)

    def __init__(self, kind: int, x: int, y: int, *rest: int) -> None:
        """`rest` fills the row from place 5."""
        self.row = array("i", (kind, 0, False, x, y) + rest)
        self.address: int = addressof(self.row)
        self.parts: dict[int, Any] = {}
