"""The flags that name a register, and settle an unclear one."""

import argparse
import codecs
import re
import sys
from pathlib import Path

from classroom.classes.register.choice import Choice, RegisterError
from classroom.classes.register.reader import MOST_BYTES, Register, read_register
from classroom.classes.register.rows import MOST_COLUMNS
from classroom.files import files
from classroom.files.errors import UserError

from .flags import whole_number


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--names", type=Path, metavar="FILE", help="the register")
    add = parser.add_argument_group("for a register that is unclear").add_argument
    add("--name-columns", type=_numbers, default=(), metavar="N,M", help="those that hold names")
    add("--number-column", type=whole_number(0, MOST_COLUMNS), metavar="N", help="0 if none")
    add("--lines", type=_numbers, metavar="N-M", help="the lines that are pupils")
    add("--sheet", metavar="NAME", help="a workbook's sheet")
    add("--code-page", type=_code_page, metavar="NAME", help="such as cp1250, if it is not UTF-8")


def read(given: argparse.Namespace) -> Register | None:
    choice = Choice(*(getattr(given, field) for field in Choice._fields))
    if not given.names:
        if choice != Choice():
            raise UserError("that flag says how to read a register; name one with --names")
        return None
    data = files.read(files.as_saved(given.names), "--names", MOST_BYTES + 1)
    try:
        register = read_register(data, choice)
    except RegisterError as error:
        raise UserError(f"cannot use the register {given.names}: {error}") from None
    for row in register.left_out if choice.lines is None else ():
        print(f"{given.names}: line {row.line} is not a pupil: {row.text[:60]}", file=sys.stderr)
    return register


def _numbers(text: str) -> tuple[int, ...]:
    spans = [re.fullmatch(r" *([1-9]\d{0,3})(?: *[-–] *(\d{1,4}))? *", s) for s in text.split(",")]
    found = [range(int(span[1]), int(span[2] or span[1]) + 1) for span in spans if span]
    if len(found) < len(spans) or not all(found):
        raise argparse.ArgumentTypeError(f"{text!r} is not numbers such as 2,3 or 4-28")
    return tuple(number for span in found for number in span)


def _code_page(name: str) -> str:
    try:
        "".encode(name)
    except LookupError:
        raise argparse.ArgumentTypeError(f"{name!r} is not a code page such as cp1250") from None
    return codecs.lookup(name).name
