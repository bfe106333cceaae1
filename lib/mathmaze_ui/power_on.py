"""Fills the memory at power-on, from the teacher's file and the last save."""

from __future__ import annotations

from .memory import Memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .store import Store


def recall(board: Board, store: Store) -> Memory:
    memory = Memory(store, len(board.seats[0] + board.seats[1]))
    _read_settings(board, memory)
    if not store.latest:
        return memory
    from mathmaze_core.saves.restore import Saved

    try:
        saved = Saved(store.latest)
    except ValueError:
        board.warn("The save is damaged, so it is not opened.")
        return memory
    memory.welcomed, memory.coach = saved.welcomed, saved.coach
    memory.packed_game = saved.packed_game
    for key, choice in saved.chosen.items():
        memory.settings.recall(key, choice)
    if len(memory.settings.chosen) < len(saved.chosen):
        # An overruled choice must not come back if the teacher undoes the edit.
        memory.save()
    return memory


def _read_settings(board: Board, memory: Memory) -> None:
    file = board.open_settings()
    if file is None:
        return
    from mathmaze_core.settings import file as settings_file

    with file:
        memory.problems = settings_file.load(file.read, memory.settings, board.own_keys())
    for problem in memory.problems:
        board.warn(settings_file.describe(problem))
