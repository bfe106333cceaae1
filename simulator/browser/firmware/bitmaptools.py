"""Filling a bitmap from a file."""

from __future__ import annotations

from typing import Any


def readinto(bitmap: Any, file: Any, bits_per_pixel: int) -> None:
    if bits_per_pixel != bitmap.bits_per_value:
        raise NotImplementedError("the file and the bitmap must have the same depth")
    bitmap.changed()
    if file.readinto(bitmap.pixels) < len(bitmap.pixels):
        raise EOFError
