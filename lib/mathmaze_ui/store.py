"""Keeps saves in nvm, as a log of checked records. docs/saves.md gives the format."""

from __future__ import annotations

from binascii import crc32

from mathmaze_core.saves.save import FORMAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board, Nvm

AREA = 1024
_MAGIC = b"\xa7MZ"
_HEAD = 6


class Store:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.latest = b""  # also outlives a crash on a board that has no nvm
        self._used = 0
        # Made now, since a crowded heap has no room for it in one piece.
        self._blank = bytearray(b"\xff" * AREA)
        self._nvm = board.nvm if board.nvm is not None and len(board.nvm) >= AREA else None
        if self._nvm is not None:
            self._read(bytes(self._nvm[0:AREA]))

    def _read(self, log: bytes) -> None:
        self._used = len(log.rstrip(b"\xff"))
        start = log.rfind(_MAGIC)
        while start >= 0:
            end = start + _HEAD + int.from_bytes(log[start + 4 : start + _HEAD], "little")
            if end + 4 <= len(log) and log[end : end + 4] == _checksum(log[start:end]):
                self._used = max(self._used, end + 4)
                if log[start + 3] == FORMAT:
                    self.latest = log[start + _HEAD : end]
                else:
                    self._board.warn("The save is from a newer Math Maze, so it is not opened.")
                return
            start = log.rfind(_MAGIC, 0, start)

    def keep(self, save: bytes) -> None:
        """Writes the save, unless it is the same as the last. This blocks the keys' scan."""
        nvm = self._nvm
        if save == self.latest:
            return
        self.latest = save
        if nvm is None:
            return
        record = _MAGIC + bytes([FORMAT]) + len(save).to_bytes(2, "little") + save
        record += _checksum(record)
        start, size = self._used, len(record)
        try:
            if self._board.nvm_appends and start + size <= AREA:
                self._used += size
                nvm[start : start + size] = record
            else:
                self._start_again(nvm, record)
        except (OSError, RuntimeError) as error:
            self._used = AREA
            self._board.warn(f"The game could not be saved: {error}")

    def _start_again(self, nvm: Nvm, record: bytes) -> None:
        """One write puts the record first, and blanks the old log behind it."""
        page, size = self._blank, len(record)
        self._used = size
        try:
            page[:size] = record
            nvm[0:AREA] = page
        finally:
            page[:size] = b"\xff" * size


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(4, "little")
