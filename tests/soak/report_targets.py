"""The report's readers, as functions of any bytes that raise only on a fault of ours."""

import base64
import contextlib
import json
from binascii import crc32
from datetime import date

from classroom.classes import class_file, league
from classroom.classes.enrolling import enrol
from classroom.classes.handing import handout
from classroom.classes.homework import progress
from classroom.classes.register.reader import RegisterError, read_register
from classroom.classes.school_class import SchoolClass
from classroom.records.reply import read_reply
from classroom.records.sections import Sections
from classroom.records.sources.saved import replies_in
from classroom.records.taking import take
from classroom.report import summary, tables
from classroom.report.findings import Findings
from classroom.report.wording import Wording
from mathmaze_core.pupils.handout import handouts_in
from mathmaze_core.pupils.life import FIRST_BOOK_TAG
from mathmaze_ui.records.reply import reply_lines

from ..running import TOP

_FIXTURES = TOP / "tests" / "fixtures"
_ENGLISH = Wording("en")


def _report(klass):
    assert class_file.parse(class_file.packed(klass)) == klass
    assert handouts_in(handout(klass))[0].numbers() == [one.number for one in klass.present]
    assert all(min(progress(klass, task).values(), default=0) >= 0 for task in klass.tasks)
    assert league.fill(klass) <= sum(one.played for one in league.table(klass))
    found = Findings(klass)
    for row in json.loads(tables.as_json(found)):
        assert row["answers"] == row["right"] + sum(row["slips"].values())
        assert row["left"] or 1 <= row["level"] <= 5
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
            _take([read])


def _take(replies):
    klass = class_file.parse(CLASS_FILES[-1])
    take(klass, replies, date(2026, 1, 1))
    assert not take(klass, replies, date(2026, 1, 2)).answers
    _report(klass)


def homework(data):
    """A result that was mailed back, and one whose pages are these bytes."""
    pages = Sections(enumerate(data.split(b"||"), FIRST_BOOK_TAG))
    for mail in (data, "\n".join(reply_lines(pages)).encode()):
        if replies := replies_in(mail).replies:
            _take(replies)


def class_json(data):
    """Likewise."""
    with contextlib.suppress(ValueError, RecursionError, AttributeError, KeyError, TypeError):
        body = json.loads(data)
        del body["checksum"]
        data = json.dumps(body | {"checksum": class_file.checksum(body)}).encode()
    try:
        klass = class_file.parse(data)
    except ValueError:
        return
    take(klass, [read_reply(REPLIES[0].decode())], date(2026, 1, 1))
    _report(klass)


def register(data):
    try:
        names = read_register(data).names
    except RegisterError:
        return
    assert all(1 <= pupil <= 40 and name and "\n" not in name for pupil, name in names.items())
    enrol(klass := SchoolClass(), names, True)
    pupils = class_file.parse(class_file.packed(klass)).pupils
    assert {member.number: member.name for member in pupils} == names


REPLIES = [path.read_bytes() for path in sorted(_FIXTURES.glob("records_format_*.txt"))]
CLASS_FILES = [path.read_bytes() for path in sorted(_FIXTURES.glob("class_format_*.json"))]
RESULTS = [
    b"||".join(bytes.fromhex(line[14:].decode()) for line in REPLIES[-1].splitlines()[1:-1]),
    b"Subject: x\nContent-Transfer-Encoding: base64\n\n" + base64.encodebytes(REPLIES[-1]),
    b'Content-Type: multipart/mixed; boundary="b"\n\n--b\n'
    b"Content-Transfer-Encoding: quoted-printable\n\n> " + REPLIES[-1] + b"--b--\n",
]
REGISTERS = [
    b'Class 2b\r\n\r\nNo;First name;Surname\r\n1;Anna;"O;Neil"\r\n2.0;Ben;Li\r\n',
    "2 Б клас\n1. Мария Иванова\n2) Георги\n".encode("cp1251"),
    "Zoë\nSmith, José\n".encode("utf-16"),
]
