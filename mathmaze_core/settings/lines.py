"""Finds the keys and values in settings.toml, however the teacher's editor saved it.

`os.getenv` cannot: a byte-order mark hides the first key from it, and its types differ between
CircuitPython versions.
"""

from __future__ import annotations

from .encoding import runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

_LONGEST_LINE = 240
# Quotes and wide spaces: Unicode's, and the single bytes of Windows code pages.
_BLANKS = "\t\"'`\x82\x84\x91\x92\x93\x94\xa0\xab\xbb‘’‚“”„\u2002\u2003\u2009\u202f\u3000"
# What comes along when text is copied from a chat, a web page or a file's properties.
_INVISIBLE = (
    "\0\x1a\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2066\u2067\u2068\u2069\ufeff\ufffe"
)


def assignment(line: bytes) -> tuple[str, str, str]:
    """A line's KEY, its `=` or `:` if any, and its value, in plain ASCII without quotes."""
    line = line.split(b"#")[0]
    try:
        text = line.decode()
    except UnicodeError:
        text = "".join([chr(byte) for byte in line])
    text = text.replace('"', " ").replace("'", " ").replace("`", " ")
    if line and (min(line) < 32 or max(line) > 126):
        text = "".join([_plain(letter) for letter in text])
    key, sign, value = text.partition("=" if "=" in text else ":")
    return key.strip().upper(), sign, value.strip().lower()


def _plain(letter: str) -> str:
    if " " <= letter <= "~":
        return letter
    return " " if letter in _BLANKS else "" if letter in _INVISIBLE else "?"


def lines(read: Callable[[int], bytes]) -> Iterator[bytes]:
    """UTF-16 comes out as UTF-8, and any other text as it is."""
    line = b""
    before = None
    for piece, low in runs(read):
        if low is not None:
            piece = _narrowed(piece, low)
        # What was appended in another encoding starts a line, even if the last one had no end.
        gap = b"" if low == before else b"\n"
        before = low
        found = (line + gap + piece).replace(b"\r", b"\n").split(b"\n")
        for line in found[:-1]:
            if line:
                yield _shortened(line)
        line = _shortened(found[-1])
    yield line


def _narrowed(piece: bytes, low: int) -> bytes:
    letters = []
    turned = False
    for at in range(0, len(piece) - 1, 2):
        unit = piece[at + low] | piece[at + 1 - low] << 8
        # A low byte of 0 is a plain letter that was appended in the other byte order.
        # Alone, that may be a wide space as well as the digit 0.
        doubtful = unit == 0x3000 and not turned
        turned = not unit & 255 and not doubtful
        unit >>= 8 * turned
        letters.append("?" if doubtful or unit >> 11 == 27 else chr(unit))
    return "".join(letters).encode()


def _shortened(line: bytes) -> bytes:
    while len(line) > _LONGEST_LINE and b"  " in line:
        line = line.replace(b"  ", b" ")
    return line[:_LONGEST_LINE]
