"""Player 1's own sections, such as their stars, which a pupil has inside their record."""

from __future__ import annotations

from mathmaze_core.pupils.record import MISSED, PRACTISED
from mathmaze_core.pupils.stars import best_stars
from mathmaze_core.saves.sections import JOURNEY, PRACTICE

from .recorder import Recorder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board import Board
    from ..saving.memory import Memory
    from .seated import Seated

_HEAD_BYTES = 80


class OwnSections:
    def __init__(self, board: Board, memory: Memory, seated: Seated) -> None:
        self._recorder = Recorder(board, memory, seated)
        self._pupil, self._handed_stars = seated[2][0], seated[3]

    def all(self) -> dict[int, bytes]:
        record = self._recorder.record(0)
        own, level, missed = record.own, record.notes[PRACTISED], record.notes[MISSED]
        numbers = [level // 24 + 1, level % 6, level // 6 % 4 + 1, missed >> 2, missed & 3]
        own[PRACTICE] = bytes(numbers) if max(numbers) < 256 else b""
        own[JOURNEY] = best_stars(own.get(JOURNEY, b""), self._handed_stars)
        return own

    def put(self, tag: int, data: bytes) -> None:
        book = self._recorder.book()
        record = self._recorder.record(0)
        if tag == PRACTICE:
            first, level, streak, target, card = data
            record.notes[PRACTISED] = level + 6 * (streak - 1) + 24 * (first - 1)
            record.notes[MISSED] = target << 2 | card
        elif tag == JOURNEY:
            record.own[tag] = best_stars(data, record.own.get(tag, b""))
        else:
            record.own[tag] = data
        self._recorder.keep(book, self._pupil, record.packed(), _HEAD_BYTES)
