"""Writes the numbers of a save, for `Reader`."""

from __future__ import annotations


def packed(numbers: list[int]) -> bytes:
    """Seven bits a byte, low ones first; the top bit says that more follow."""
    out = bytearray()
    for number in numbers:
        while number > 127:
            out.append(number & 127 | 128)
            number >>= 7
        out.append(number)
    return bytes(out)
