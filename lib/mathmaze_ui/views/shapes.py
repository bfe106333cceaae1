"""Plain rectangles, and setters that leave alone what has not changed: displayio repaints it."""

from __future__ import annotations

import sys

import displayio
import vectorio

from ..colours import SHAPES, TINTED

_nudge = [0, 0]


def block(colour: int, x: int, y: int, width: int, height: int) -> vectorio.Rectangle:
    # Made in its place: a shape that is moved repaints everything on the way.
    x += _nudge[0]
    y += _nudge[1]
    shape = vectorio.Rectangle(pixel_shader=SHAPES, x=x, y=y, width=width, height=height)
    shape.color_index = colour
    return shape


def move(shape: vectorio.Rectangle, x: int, y: int) -> None:
    shape.location = (x + _nudge[0], y + _nudge[1])


def mind_rotation(rotation: int) -> None:
    """Before CircuitPython 9.2.2, shapes on a rotated display land a pixel too far back."""
    if sys.implementation.name == "circuitpython" and sys.implementation.version[:3] < (9, 2, 2):
        _nudge[:] = [rotation in (180, 270), rotation in (90, 180)]


def fill(shape: vectorio.Rectangle, colour: int) -> None:
    if shape.color_index != colour:
        shape.color_index = colour


def reveal(part: displayio.TileGrid | vectorio.Rectangle, shown: bool) -> None:
    if part.hidden == shown:
        part.hidden = not shown


def picture(sprite: displayio.TileGrid, tile: int, colour: int) -> None:
    if sprite[0] != tile:
        sprite[0] = tile
    if sprite.pixel_shader is not TINTED[colour]:
        sprite.pixel_shader = TINTED[colour]
