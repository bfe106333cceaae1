"""Reads release 1's save, which held everything by position."""

from __future__ import annotations

from .reader import Reader
from .sections import CHOICES, GAME, PRACTICE, WELCOME

_SETTINGS = 14  # their places became their tags


def sections_of(body: bytes) -> dict[int, bytes]:
    """Raises ValueError if the bytes are not such a save."""
    reader = Reader(body)
    sections = {WELCOME: b"\1" * reader.number(0, 1)}
    for _ in range(reader.number(0, _SETTINGS)):
        tag = CHOICES + reader.number(0, _SETTINGS - 1)
        sections[tag] = b"=".join([reader.take(reader.number(0, 127)) for _ in range(2)])
    first_level = reader.take(1)
    sections[PRACTICE] = first_level + reader.take(4) if first_level[0] else b""
    sections[GAME] = reader.rest()
    return sections
