"""Plain rectangles, and setters that leave alone what has not changed: displayio repaints it."""

from __future__ import annotations

import displayio
import vectorio

from ..colours import SHAPES, tinted


def block(colour: int, x: int, y: int, width: int, height: int) -> vectorio.Rectangle:
    shape = vectorio.Rectangle(pixel_shader=SHAPES, x=x, y=y, width=width, height=height)
    shape.color_index = colour
    return shape


def fill(shape: vectorio.Rectangle, colour: int) -> None:
    if shape.color_index != colour:
        shape.color_index = colour


def reveal(part: displayio.TileGrid | vectorio.Rectangle, shown: bool) -> None:
    if part.hidden == shown:
        part.hidden = not shown


def picture(sprite: displayio.TileGrid, tile: int, colour: int) -> None:
    if sprite[0] != tile:
        sprite[0] = tile
    if sprite.pixel_shader is not tinted(colour):
        sprite.pixel_shader = tinted(colour)
