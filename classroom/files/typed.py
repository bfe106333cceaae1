"""Text as people type and save it: in any encoding, with any line ends, and with unseen marks."""

import codecs
import locale
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TextIO

from .errors import UserError

_LONGEST_LINE = 65536
_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")


def visible(text: str) -> str:
    """Without direction marks, byte-order marks and the like."""
    if text.isascii():
        return text
    return "".join(letter for letter in text if unicodedata.category(letter) != "Cf")


def arriving(stream: TextIO | None) -> Iterator[bytes]:
    """The bytes of standard input, each piece as soon as it is there."""
    try:
        if stream is None:
            raise OSError(0, "it is closed")
        yield from iter(stream.buffer.read1, b"")  # type: ignore[attr-defined]
    except OSError as error:
        raise UserError(f"cannot read standard input: {error.strerror}") from None


def lines(pieces: Iterable[bytes]) -> Iterator[str]:
    """Each line as soon as its end has come, without waiting to see if an LF follows a CR."""
    held, after_cr = "", False
    for text in _decoded(iter(pieces)):
        *whole, held = _LINE_END.split(held + (text.removeprefix("\n") if after_cr else text))
        after_cr = text.endswith("\r") if text else after_cr
        yield from map(_from_code_page, whole)
        if len(held) > _LONGEST_LINE:
            raise UserError(f"a line has more than {_LONGEST_LINE:,} characters; is this text?")
    if held:
        yield _from_code_page(held)


def _decoded(pieces: Iterator[bytes]) -> Iterator[str]:
    start = b""
    for piece in pieces:
        start += piece
        if len(start) > 1:
            break
    if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        encoding, errors = "utf-16", "replace"
    elif 0 in start[:2]:
        encoding, errors = "utf-16-le" if start[0] else "utf-16-be", "replace"
    else:
        encoding, errors = "utf-8", "surrogateescape"
    return codecs.iterdecode(chain([start], pieces), encoding, errors)


def _from_code_page(line: str) -> str:
    """A line that is not UTF-8 is in this computer's code page, or else in Western Europe's."""
    if line.isascii() or not re.search("[\udc80-\udcff]", line):
        return line
    own = locale.getencoding()
    encoding = "cp1252" if codecs.lookup(own).name in ("utf-8", "ascii") else own
    return line.encode("utf-8", "surrogateescape").decode(encoding, "replace")
