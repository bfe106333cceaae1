"""Packs puzzles as `mathmaze_core.maze.own_set` reads them."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from mathmaze_core.maze.own_set import SET_FORMAT

from ..notation import grid_rows

if TYPE_CHECKING:
    from mathmaze_core.maze.own_set import OwnPuzzle


def pack(puzzles: list[OwnPuzzle], signs: int) -> bytes:
    data, last = bytes([SET_FORMAT, signs, len(puzzles)]), None
    for grid, target, card, path in puzzles:
        numbers = [] if grid == last else [number for row in grid_rows(grid) for number in row]
        cards = b"".join(number.to_bytes(1 + (max(grid) > 255), "little") for number in numbers)
        data += bytes([len(cards), *cards, *(target * 8 + card).to_bytes(2, "little")])
        data += bytes([len(path), *path])
        last = grid
    return data + crc32(data).to_bytes(4, "little")
