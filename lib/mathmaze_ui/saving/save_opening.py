"""Takes up the save at power-on."""

from __future__ import annotations

from mathmaze_core.saves.finding import Found

from .save import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board import Board, Nvm


def open_save(board: Board, nvm: Nvm, unwritten: dict[int, bytes]) -> Save:
    """Adds to `unwritten` what the next write must bring. Raises ValueError for a later format."""
    save = Save(nvm, board.nvm_appends)
    file = board.open_save_file()
    try:
        found = Found(save.read_nvm, file, board.chip_id, board.scratch())
    except OSError:
        file, found = None, Found(save.read_nvm, None, b"", board.scratch())
    save.file, save.log, save.in_nvm, save.in_file = file, found.log, found.in_nvm, found.in_file
    save.is_nvm_lost = found.is_nvm_lost
    unwritten.update(found.unwritten)
    return save
