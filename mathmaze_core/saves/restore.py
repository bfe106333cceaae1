"""Reads what `save.pack` wrote, but for the game, whose code takes a while to load."""

from __future__ import annotations

from ..maze.levels import LEVELS
from ..play.coach import Coach
from .reader import Reader, check
from .save import SAVED_KEYS


class Saved:
    """What a save holds. Raises ValueError if the bytes are not one."""

    def __init__(self, data: bytes) -> None:
        reader = Reader(data)
        self.welcomed = bool(reader.number(0, 1))
        self.chosen: dict[str, tuple[int | str, int | str | None]] = {}
        keys = SAVED_KEYS.split()
        for _ in range(reader.number(0, len(keys))):
            key = keys[reader.number(0, len(keys) - 1)]
            value, file_said = _setting(reader), _setting(reader)
            self.chosen[key] = (value, None if file_said == "" else file_said)
        self.coach = _coach(reader)
        self.packed_game = reader.rest()


def _setting(reader: Reader) -> int | str:
    text = reader.take(reader.number(0, 127))
    check(all([32 < byte < 127 for byte in text]))
    return int(text.decode()) if text.isdigit() else text.decode()


def _coach(reader: Reader) -> Coach | None:
    first_level = reader.number(0, len(LEVELS))
    if not first_level:
        return None
    coach = Coach(first_level)
    coach.level = reader.number(1, len(LEVELS))
    coach.streak = reader.number(1, 4) - 2
    missed = (reader.number(0, 60), reader.number(0, 2))
    coach.missed = missed if missed[0] else None
    return coach
