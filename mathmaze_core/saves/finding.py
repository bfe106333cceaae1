"""Finds the latest whole save, in nvm or in the save file. It never writes."""

from __future__ import annotations

from .log import AREA, FORMAT, HEAD, MAGIC, SECTION_HEAD, Log
from .log_reader import NEWER, end_of_record, read_log
from .save_file import FIRST_LINE, NUMBER_BYTES, TITLE, number_of, reading, slots_in, start_of
from .sections import SET_BACK, STAMP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from .log import Read

_NUMBER_AT = HEAD + SECTION_HEAD
_CHIP_AT = _NUMBER_AT + NUMBER_BYTES


class Found:
    def __init__(self, nvm: Read, file: BinaryIO | None, chip_id: bytes, room: memoryview) -> None:
        """Overwrites AREA bytes of `room`. Raises ValueError for a save of a later format."""
        self.log = log = Log(nvm)
        self.unwritten = read_log(log, room)  # what the next write must bring
        self.is_nvm_lost = not log.records
        filed = _latest_slot(file, chip_id, room) if file else None
        lead = number_of(log.get(STAMP)) - number_of(filed.get(STAMP) if filed else b"")
        self.in_nvm = lead >= 0
        self.in_file = lead < 0 or (lead == 0 and log.records <= (1 if filed else 0))
        if filed and not self.in_nvm:
            self.log = filed
            # If nvm has been wiped, what it held may have been later than the file.
            self.unwritten = {SET_BACK: b"\1"} if self.is_nvm_lost else {}


def _latest_slot(file: BinaryIO, chip_id: bytes, room: memoryview) -> Log | None:
    file.seek(0)
    line = file.read(len(FIRST_LINE))
    if line.startswith(TITLE) and line != FIRST_LINE:
        raise ValueError(NEWER)
    ours = []
    for slot in range(slots_in(file)):
        start = reading(file, slot)(0, _CHIP_AT + len(chip_id))
        if start[:3] == MAGIC and start[3] > FORMAT:
            _log_in(file, slot, room)  # which raises, if it is whole
        elif start[:3] == MAGIC and start[_CHIP_AT:] == chip_id:
            ours.append((-number_of(start[_NUMBER_AT:]), slot))
    for below, slot in sorted(ours):
        log = _log_in(file, slot, room)
        if log and number_of(log.get(STAMP)) == -below:
            return log
    return None


def _log_in(file: BinaryIO, slot: int, room: memoryview) -> Log | None:
    """A slot is one record. What follows that is left from earlier ones."""
    log = Log(reading(file, slot))
    file.seek(start_of(slot))
    file.readinto(room[:AREA])  # type: ignore[attr-defined]
    end = end_of_record(log, room, 0)
    if not end:
        return None
    log.take_in(0, end)
    return log
