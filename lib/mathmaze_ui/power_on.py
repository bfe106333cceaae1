"""Fills the memory at power-on, from the teacher's file and the save."""

from __future__ import annotations

from mathmaze_core.pupils.life import PUPIL_TAG
from mathmaze_core.saves.choice import read_choice
from mathmaze_core.saves.sections import CHOICES, SET_BACK
from mathmaze_core.settings.table import KEY, NOT_SAVED, TABLE, TAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .saving.memory import Memory


def recall(board: Board, memory: Memory) -> None:
    _read_settings(board, memory)
    if board.puzzles():
        from .own_puzzles import offer_puzzles

        offer_puzzles(board, memory.settings)
    for row in TABLE:
        saved = b"" if row[TAG] == NOT_SAVED else memory.get(CHOICES + row[TAG])
        if saved and not memory.settings.recall(row[KEY], read_choice(saved)):
            # An overruled choice must not come back if the teacher undoes the edit.
            memory.put(CHOICES + row[TAG], b"")
    if memory.store.trouble == "newer":
        memory.problems.append(("newer", "", ""))
    memory.handed = bool(board.classes())
    if any(tag > PUPIL_TAG or tag == SET_BACK for tag in memory.tags()):
        from .records.tidying import tidy_records

        tidy_records(board, memory)


def _read_settings(board: Board, memory: Memory) -> None:
    file = board.open_settings()
    if file is None:
        return
    from mathmaze_core.settings.file import FILE_NAME, describe, load

    with file:
        memory.problems = load(file.read, memory.settings, board.own_keys())
    if board.unread:
        memory.problems.insert(0, ("unread", board.unread, FILE_NAME))
    for problem in memory.problems:
        board.warn(describe(problem))
