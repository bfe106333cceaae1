"""Packs a record's numbers by the bit, since most are 0 or small, and sixty pupils share 4 KB.

A number is a 1 and two bits for each of its digits, and then a 0. The digits are in base four, low
one first, and go from 1 to 4. So 0 takes one bit, 1 to 4 take four, and 5 to 20 take seven.
"""

from __future__ import annotations

_MOST_SHIFT = 22  # twelve digits


def pack_tallies(numbers: list[int]) -> bytes:
    """The zeros at the end take no room."""
    out = bytearray()
    bits = held = 0
    for number in numbers:
        while number:
            number -= 1
            bits |= (number << 1 & 6 | 1) << held
            number >>= 2
            held += 3
        held += 1
        while held > 7:
            out.append(bits & 255)
            bits >>= 8
            held -= 8
    out.append(bits)
    return bytes(out).rstrip(b"\0")


def tallies_in(data: bytes, least: int) -> list[int]:
    """Zeros make them up to `least`. Raises ValueError."""
    numbers = []
    bits = held = number = shift = 0
    for byte in data + b"\0":
        bits |= byte << held
        held += 8
        while held > 2:
            if bits & 1:
                if shift > _MOST_SHIFT:
                    raise ValueError
                number += (bits >> 1 & 3) + 1 << shift
                shift += 2
                bits >>= 3
                held -= 3
            else:
                numbers.append(number)
                number = shift = 0
                bits >>= 1
                held -= 1
    while numbers and not numbers[-1]:
        numbers.pop()
    return numbers + [0] * (least - len(numbers))
