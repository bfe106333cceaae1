"""Reads replies out of whatever surrounds them: a console's chatter, or a mail program's work."""

import re
from binascii import crc32
from typing import Literal, NamedTuple

from mathmaze_core.pupils.life import FIRST_BOOK_TAG, LIFE_TAG, MOST_PUPILS, PUPIL_TAG
from mathmaze_core.pupils.release_2 import old_record
from mathmaze_ui.records.reply import REPLY_FORMAT

from .sections import Reply, reply_of

# To a Python prompt this is a comment, even if "Press any key" has taken its first character.
QUESTION = b"##mathmaze?\r"

Fault = Literal["damaged", "cut", "newer"]

# CircuitPython's status bar can arrive in the middle of a line.
_ESCAPES = re.compile(r"\x1b\][^\x1b\x07]*(?:\x1b\\|\x07)|\x1b\[[0-9;]*[A-Za-z]")
# Mail puts spaces, line ends and marks of quoting anywhere, so only letters and digits count.
_FILLER = re.compile(r"[^a-z0-9\n]+")
_START = re.compile("\n*".join("mathmazerecords") + r"\n*(?=[0-9][\nm])")
_LINE = re.compile(r"mathmaze(records|life|page|end|)([0-9a-f]+)")


class DamagedReplyError(ValueError):
    pass


class NewerReplyError(ValueError):
    pass


class Found(NamedTuple):
    replies: list[Reply]
    faults: list[Fault]  # one for each reply that cannot be used


def read_replies(text: str) -> Found:
    found = _each_in(text)
    return Found(
        [one for one in found if isinstance(one, Reply)],
        [one for one in found if not isinstance(one, Reply)],
    )


def read_reply(text: str) -> Reply | None:
    """The last reply from a console that has both its ends, or None if none has yet."""
    last = next((one for one in reversed(_each_in(text)) if one != "cut"), None)
    if last == "newer":
        raise NewerReplyError("it comes from a newer Math Maze")
    if isinstance(last, str):
        raise DamagedReplyError("its checksum is wrong")
    return last


def _each_in(text: str) -> list[Reply | Fault]:
    bare = _FILLER.sub("", _ESCAPES.sub("", text).lower().replace("\r", "\n"))
    found = []
    for rest in _START.split(bare)[1:]:
        # A console's other lines must stay apart from ours, and wrapped lines must be joined.
        one = _read(f"mathmazerecords{rest}")
        joined = f"mathmazerecords{rest}".replace("\n", "")
        # A first line alone may be the subject of a mail.
        if len(_LINE.findall(joined)) > 1:
            found.append(one if isinstance(one, Reply) else _read(joined))
    return found


def _read(text: str) -> Reply | Fault:
    lines: list[tuple[str, str]] = []
    for name, digits in _LINE.findall(text):
        if name == "end":
            return _checked(lines, int(digits[:8], 16)) if len(digits) >= 8 else "cut"
        if not name:
            # Release 2 names a line by its pupil. The record has an even number of digits.
            split = 2 - len(digits) % 2
            name, digits = digits[:split], digits[split:]
        if name == "records" and digits[0] > str(REPLY_FORMAT) and digits[0].isdigit():
            return "newer"
        lines.append((name, digits))
    return "cut"


def _checked(lines: list[tuple[str, str]], checksum: int) -> Reply | Fault:
    if crc32("".join(f"mathmaze {name} {digits}" for name, digits in lines).encode()) != checksum:
        return "damaged"
    sections = {}
    try:
        for tag, (name, digits) in enumerate(lines[1:], FIRST_BOOK_TAG):
            data = bytes.fromhex(digits)
            if name not in ("page", "life"):
                old_record(data)
                if not 1 <= int(name) <= MOST_PUPILS:
                    return "damaged"
            sections[tag if name == "page" else _old_tag(name)] = data
        return reply_of(sections)
    except ValueError:
        return "damaged"


def _old_tag(name: str) -> int:
    return LIFE_TAG if name == "life" else PUPIL_TAG + int(name)
