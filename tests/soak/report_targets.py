"""The report's readers, as functions of any bytes that raise only on a fault of ours."""

import contextlib
import json
from binascii import crc32
from datetime import date

from classroom.classes import class_file
from classroom.classes.register.reader import RegisterError, read_register
from classroom.records.history import History
from classroom.records.reply import read_reply
from classroom.report import summary, tables
from classroom.report.findings import Findings
from classroom.report.wording import Wording

from ..running import TOP

_FIXTURES = TOP / "tests" / "fixtures"
_ENGLISH = Wording("en")


def _report(history):
    assert class_file.parse(class_file.packed(history)) == history
    found = Findings(history)
    for row in json.loads(tables.as_json(found)):
        assert row["answers"] == row["right"] + sum(row["slips"].values())
        assert 1 <= row["level"] <= 5
    assert tables.as_csv(found) and list(summary.lines(found, _ENGLISH))


def reply(data):
    """Also with its checksum put right, or nothing would get past that."""
    text = data.decode("latin-1")
    lines = [line for line in text.split("\n") if line and not line.startswith("mathmaze end")]
    mended = "\n".join([*lines, f"mathmaze end {crc32(''.join(lines).encode()):08x}"])
    for attempt in (text, mended):
        try:
            read = read_reply(attempt)
        except ValueError:
            continue
        if read:
            history = class_file.parse(CLASS_FILES[0])
            history.add(read, date(2026, 1, 1))
            assert not any(history.add(read, date(2026, 1, 2)))
            _report(history)


def class_json(data):
    """Likewise."""
    with contextlib.suppress(ValueError, RecursionError, AttributeError, KeyError, TypeError):
        body = json.loads(data)
        del body["checksum"]
        data = json.dumps(body | {"checksum": class_file.checksum(body)}).encode()
    try:
        history = class_file.parse(data)
    except ValueError:
        return
    history.add(read_reply(REPLIES[0].decode()), date(2026, 1, 1))
    _report(history)


def register(data):
    try:
        names = read_register(data).names
    except RegisterError:
        return
    assert all(1 <= pupil <= 40 and name and "\n" not in name for pupil, name in names.items())
    assert class_file.parse(class_file.packed(History(names))).names == names


REPLIES = [(_FIXTURES / "records_format_1.txt").read_bytes()]
CLASS_FILES = [(_FIXTURES / "class_format_1.json").read_bytes()]
REGISTERS = [
    b'Class 2b\r\n\r\nNo;First name;Surname\r\n1;Anna;"O;Neil"\r\n2.0;Ben;Li\r\n',
    "2 Б клас\n1. Мария Иванова\n2) Георги\n".encode("cp1251"),
    "Zoë\nSmith, José\n".encode("utf-16"),
]
