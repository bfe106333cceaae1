"""Reads and rewrites the table of names at the head of a compiled module."""

from collections.abc import Sequence

_HEAD = 4
# A name is text, or the number of one that every firmware has.
Name = str | int


def names_of(module: bytes) -> list[Name]:
    return _parts(module)[0]


def with_names(module: bytes, names: Sequence[Name]) -> bytes:
    """The code finds a name by its place, so those that it uses must keep theirs."""
    _, objects, rest = _parts(module)
    table = b"".join(
        _number(name << 1 | 1)
        if isinstance(name, int)
        else _number(len(name.encode()) << 1) + name.encode() + b"\0"
        for name in names
    )
    return module[:_HEAD] + _number(len(names)) + _number(objects) + table + rest


def _parts(module: bytes) -> tuple[list[Name], int, bytes]:
    count, at = _read_number(module, _HEAD)
    objects, at = _read_number(module, at)
    names: list[Name] = []
    for _ in range(count):
        number, at = _read_number(module, at)
        if number & 1:
            names.append(number >> 1)
        else:
            names.append(module[at : at + (number >> 1)].decode())
            at += (number >> 1) + 1
    return names, objects, module[at:]


# Seven bits a byte, high ones first; the top bit says that more follow.


def _number(value: int, more: int = 0) -> bytes:
    return (_number(value >> 7, 128) if value > 127 else b"") + bytes([value & 127 | more])


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    while True:
        value, at = value << 7 | data[at] & 127, at + 1
        if data[at - 1] < 128:
            return value, at
