"""Fills the memory at power-on, from the teacher's file and the save."""

from __future__ import annotations

from mathmaze_core.saves.choice import read_choice
from mathmaze_core.saves.sections import CHOICES
from mathmaze_core.settings.table import KEY, NOT_SAVED, TABLE, TAG

from .memory import Memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .store import Store


def recall(board: Board, store: Store) -> Memory:
    memory = Memory(store, len(board.seats[0] + board.seats[1]))
    _read_settings(board, memory)
    for row in TABLE:
        saved = b"" if row[TAG] == NOT_SAVED else store.get(CHOICES + row[TAG])
        if saved and not memory.settings.recall(row[KEY], read_choice(saved)):
            # An overruled choice must not come back if the teacher undoes the edit.
            memory.put(CHOICES + row[TAG], b"")
    return memory


def _read_settings(board: Board, memory: Memory) -> None:
    file = board.open_settings()
    if file is None:
        return
    from mathmaze_core.settings.file import describe, load

    with file:
        memory.problems = load(file.read, memory.settings, board.own_keys())
    for problem in memory.problems:
        board.warn(describe(problem))
