"""Keeps the save's sections in nvm."""

from __future__ import annotations

from .log import LEAST_AREA, SECTION_HEAD, Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board


class Store:
    def __init__(self, board: Board) -> None:
        from .log_reader import copy_of, read

        self.writes = 0
        self._board = board
        nvm = board.nvm if board.nvm is not None and len(board.nvm) >= LEAST_AREA else None
        self._nvm = nvm
        self._log = Log(copy_of(nvm, board))
        self.keep(read(self._log, board))

    def tags(self) -> list[int]:
        return sorted(self._log.places)

    def get(self, tag: int) -> bytes:
        log = self._log
        if tag not in log.places:
            return b""
        return bytes(log.data[log.places[tag] + SECTION_HEAD : log.end_of(log.places[tag])])

    def keep(self, sections: dict[int, bytes]) -> None:
        """Writes those that changed as one record, so that a cut leaves all of them or none."""
        changed = {tag: data for tag, data in sections.items() if data != self.get(tag)}
        if not changed:
            return
        log = self._log
        start = log.append(changed) if self._board.nvm_appends else -1
        end = log.used
        try:
            if start < 0:
                if not log.start_again(changed):
                    raise OSError("the nvm is full")
                start, end = 0, len(log.data)
            self.writes += 1
            if self._nvm is not None:
                self._nvm[start:end] = memoryview(log.data)[start:end]
        except (OSError, RuntimeError) as error:
            log.used = len(log.data)  # the next write must bring all of it
            self._board.warn(f"The game could not be saved: {error}")
