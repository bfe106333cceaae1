"""Reads the numbers of a save. Any that the game could not have written raises ValueError."""

from __future__ import annotations


class Reader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0

    def take(self, count: int) -> bytes:
        self._at += count
        check(self._at <= len(self._data))
        return self._data[self._at - count : self._at]

    def rest(self) -> bytes:
        return self._data[self._at :]

    def number(self, least: int = 0, most: int = 0x3FFFFFFF) -> int:
        number = shift = 0
        while True:
            check(self._at < len(self._data))
            byte = self._data[self._at]
            self._at += 1
            number |= (byte & 127) << shift
            shift += 7
            if byte < 128:
                check(least <= number <= most)
                return number


def check(holds: bool) -> None:
    if not holds:
        raise ValueError("not a save")
