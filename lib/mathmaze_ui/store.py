"""Keeps the save's sections in nvm, as a log of checked records. docs/saves.md has the format."""

from __future__ import annotations

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board

FORMAT = 2
AREA = 4096
_LEAST_AREA = 1024
_MAGIC = b"\xa7MZ"
_HEAD = 6
_SECTION_HEAD = 3
_CHECK = 4


class Store:
    def __init__(self, board: Board) -> None:
        self.writes = 0
        self._board = board
        self._nvm = board.nvm if board.nvm is not None and len(board.nvm) >= _LEAST_AREA else None
        # A copy of the nvm, made while the heap has room for it in one piece. Starting the log
        # again takes a whole page in one write, and a board with no nvm still outlives a crash.
        nvm = self._nvm
        self._log = bytearray(b"\xff" * AREA) if nvm is None else nvm[0 : min(len(nvm), AREA)]
        self._places: dict[int, int] = {}  # of each tag's latest section
        self._used = 0
        self._upgrade(self._read())

    def tags(self) -> list[int]:
        return sorted(self._places)

    def get(self, tag: int) -> bytes:
        if tag not in self._places:
            return b""
        start = self._places[tag]
        return bytes(self._log[start + _SECTION_HEAD : self._end_of(start)])

    def keep(self, sections: dict[int, bytes]) -> None:
        """Writes those that changed as one record, so that a cut leaves all of them or none."""
        changed = {tag: data for tag, data in sections.items() if data != self.get(tag)}
        if not changed:
            return
        size = _HEAD + sum([_SECTION_HEAD + len(data) for data in changed.values()]) + _CHECK
        start = self._room_for(size) if self._board.nvm_appends else -1
        if start >= 0:
            self._record(start, start + _HEAD, changed)
            self._write(start, self._used)
            return
        kept = sorted([at for tag, at in self._places.items() if tag not in changed])
        if size + sum([self._end_of(at) - at for at in kept]) > len(self._log):
            self._board.warn("The game could not be saved: the nvm is full.")
        else:
            self._start_again(kept, changed)

    def _end_of(self, section: int) -> int:
        log = self._log
        return section + _SECTION_HEAD + log[section + 1] + (log[section + 2] << 8)

    def _check(self, start: int, end: int) -> bytes:
        return crc32(memoryview(self._log)[start:end]).to_bytes(_CHECK, "little")

    def _read(self) -> int:
        """Finds the sections. Returns where the last record starts, or -1."""
        log, last = self._log, -1
        start = log.find(_MAGIC)
        while 0 <= start < len(log) - _HEAD:
            end = self._end_of(start + _HEAD - _SECTION_HEAD)
            if end + _CHECK <= len(log) and log[end : end + _CHECK] == self._check(start, end):
                if log[start + 3] == FORMAT:
                    self._find_sections(start + _HEAD, end)
                else:
                    self._places = {}
                last, start = start, end
                self._used = end + _CHECK
            start = log.find(_MAGIC, start + 1)
        return last

    def _find_sections(self, at: int, end: int) -> None:
        while at + _SECTION_HEAD <= end and self._end_of(at) <= end:
            self._places[self._log[at]] = at
            if self._end_of(at) == at + _SECTION_HEAD:
                del self._places[self._log[at]]
            at = self._end_of(at)

    def _upgrade(self, last: int) -> None:
        if last < 0 or self._log[last + 3] == FORMAT:
            return
        if self._log[last + 3] != 1:
            self._board.warn("The save is from a newer Math Maze, so it is not opened.")
            return
        from mathmaze_core.saves.format_1 import sections_of

        try:
            self.keep(sections_of(bytes(self._log[last + _HEAD : self._used - _CHECK])))
        except ValueError:
            self._board.warn("The save is damaged, so it is not opened.")

    def _room_for(self, size: int) -> int:
        """Where a record can go without an erase, or -1."""
        start = self._used
        while start + size <= len(self._log):
            written = len(bytes(self._log[start : start + size]).rstrip(b"\xff"))
            if not written:
                return start
            # Behind what a cut left, with a gap so that our bytes cannot complete its checksum.
            start += written + _CHECK
        return -1

    def _start_again(self, kept: list[int], changed: dict[int, bytes]) -> None:
        """Moves the sections that count to the front, and blanks the rest."""
        log, at = self._log, _HEAD
        for start in kept:
            section = log[start : self._end_of(start)]
            log[at : at + len(section)] = section
            at += len(section)
        self._record(0, at, changed)
        for at in range(self._used, len(log), 64):
            log[at : at + 64] = b"\xff" * min(64, len(log) - at)
        self._write(0, len(log))

    def _record(self, start: int, at: int, changed: dict[int, bytes]) -> None:
        """Completes the record that has its sections up to `at` already."""
        log = self._log
        for tag in sorted(changed):
            section = bytes([tag]) + len(changed[tag]).to_bytes(2, "little") + changed[tag]
            log[at : at + len(section)] = section
            at += len(section)
        length = (at - start - _HEAD).to_bytes(2, "little")
        log[start : start + _HEAD] = _MAGIC + bytes([FORMAT]) + length
        log[at : at + _CHECK] = self._check(start, at)
        self._find_sections(start + _HEAD, at)
        self._used = at + _CHECK

    def _write(self, start: int, end: int) -> None:
        self.writes += 1
        try:
            if self._nvm is not None:
                self._nvm[start:end] = memoryview(self._log)[start:end]
        except (OSError, RuntimeError) as error:
            self._used = len(self._log)  # the next write must bring all of it
            self._board.warn(f"The game could not be saved: {error}")
