"""Asks for a handheld's records, and reads its reply out of whatever else its console says."""

import re
from binascii import crc32
from dataclasses import dataclass

from mathmaze_core.pupils.life import MARKS_AT, MOST_PUPILS
from mathmaze_core.pupils.record import COUNTERS, TOP_COUNT, Record
from mathmaze_ui.reply import REPLY_FORMAT

# To a Python prompt this is a comment, even if "Press any key" has taken its first character.
QUESTION = b"##mathmaze?\r"

# CircuitPython's status bar can arrive in the middle of a line.
_ESCAPES = re.compile(r"\x1b\].*?(?:\x1b\\|\x07)|\x1b\[[0-9;]*[A-Za-z]", re.DOTALL)
_LINE = re.compile(r"mathmaze (\w+) ([0-9a-f]+)", re.ASCII)


class DamagedReplyError(ValueError):
    pass


class NewerReplyError(ValueError):
    pass


@dataclass(frozen=True)
class Reply:
    life: bytes  # the life's whole section; empty if nobody has played
    records: dict[int, bytes]  # by pupil


def read_reply(text: str) -> Reply | None:
    """The last reply in the text that has both its ends, or None if none has yet."""
    whole = begun = None
    for line in _LINE.finditer(_ESCAPES.sub("", text)):
        if line[1] == "records":
            begun = [line]
        elif begun and line[1] != "end":
            begun.append(line)
        elif begun and len(line[2]) == 8:
            whole, begun = (begun, int(line[2], 16)), None
    return _checked(*whole) if whole else None


def _checked(lines: list[re.Match[str]], checksum: int) -> Reply:
    if crc32("".join(line[0] for line in lines).encode()) != checksum:
        raise DamagedReplyError("its checksum is wrong")
    if lines[0][2] != str(REPLY_FORMAT):
        raise NewerReplyError("it comes from a newer Math Maze")
    try:
        sections = {line[1]: bytes.fromhex(line[2]) for line in lines[1:]}
        life = sections.pop("life", b"")
        records = {int(pupil): data for pupil, data in sections.items()}
        counts = [max(Record(data).numbers[:COUNTERS]) for data in records.values()]
    except (ValueError, IndexError) as error:
        raise DamagedReplyError("a record in it cannot be read") from error
    numbered = all(1 <= pupil <= MOST_PUPILS for pupil in records)
    if records and (len(life) < MARKS_AT or not numbered or max(counts) > TOP_COUNT):
        raise DamagedReplyError("its records are not a handheld's")
    return Reply(life, records)
