"""Where the save lies, and the quick way to add to it."""

from __future__ import annotations

from mathmaze_core.saves.log import AREA, CHECK, Log, check_of, head, section

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from ..board import Nvm


class Save:
    def __init__(self, nvm: Nvm, appends: bool) -> None:
        self.nvm = nvm
        self.file: BinaryIO | None = None  # open only while no computer has the drive
        self.log = Log(self.read_nvm)
        # Which of the two hold its latest state. The log is read from nvm if that does.
        self.in_nvm = True
        self.in_file = False
        self.is_nvm_lost = False
        self._appends = appends

    def read_nvm(self, start: int, end: int) -> bytearray:
        return self.nvm[start:end]

    def append(self, sections: dict[int, bytes]) -> bool:
        """False if that would take an erase."""
        log, start = self.log, self.log.used
        if not (self._appends and self.in_nvm):
            return False
        record = b"".join([section(tag, sections[tag]) for tag in sections])
        record = head(len(record)) + record
        if start + len(record) + CHECK > AREA:
            return False
        log.used = AREA  # should the write fail
        self.in_file = False
        self.nvm[start : start + len(record) + CHECK] = record + check_of(record, log.check)
        log.take_in(start, start + len(record))
        return True
