"""Keeps the save's sections, so that a power cut leaves all of a write or none of it."""

from __future__ import annotations

from mathmaze_core.saves.log import AREA
from mathmaze_core.saves.sections import STAMP

from ..modules import Loan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board import Board
    from .save import Save


class Store:
    def __init__(self, board: Board) -> None:
        self.writes = 0
        self.trouble = ""  # "full", or "newer" for a later release's save, which is left alone
        self._board = board
        self._unwritten: dict[int, bytes] = {}  # with nowhere to write, this is all of the save
        self._save: Save | None = None
        # A SAMD51's first write to its drive must find 4 KB of heap, or all wear one same sector.
        self._is_first_due = not board.nvm_appends
        if board.nvm is not None and len(board.nvm) >= AREA:
            try:
                with Loan(board):
                    from .save_opening import open_save

                    self._save = open_save(board, board.nvm, self._unwritten)
            except ValueError as error:
                self.trouble = "newer"
                board.warn(str(error))

    def tags(self) -> list[int]:
        unwritten, kept = self._unwritten, self._save.log.tags() if self._save else []
        kept = [tag for tag in kept if tag not in unwritten and tag != STAMP]
        return sorted(kept + [tag for tag in unwritten if unwritten[tag]])

    def get(self, tag: int) -> bytes:
        if tag in self._unwritten:
            return self._unwritten[tag]
        return self._save.log.get(tag) if self._save else b""

    def keep(self, sections: dict[int, bytes]) -> None:
        """Writes those that changed, as one."""
        changed = {tag: data for tag, data in sections.items() if data != self.get(tag)}
        if changed:
            self._unwritten.update(changed)
            self.writes += 1
            self._write()

    def watch(self) -> None:
        """Lets go of the save file as soon as a computer comes. Otherwise it allocates nothing."""
        if self._save and self._save.file and (self._is_first_due or self._board.has_computer()):
            self._write()

    def _write(self) -> None:
        save, sections = self._save, self._unwritten
        if save is None:
            return
        self._is_first_due = False
        plugged_in = save.file and self._board.has_computer()
        try:
            if plugged_in or not save.append(sections):
                with Loan(self._board):
                    from .save_rewriting import hand_over, rewrite

                    (hand_over if plugged_in else rewrite)(self._board, save, sections)
            self.trouble = ""
        except OverflowError:
            self.trouble = "full"
            self._board.warn("The game could not be saved: the save is full.")
        except (OSError, RuntimeError) as error:
            self._board.warn(f"The game could not be saved: {error}")
            return  # the next write tries again
        sections.clear()
