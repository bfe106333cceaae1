"""Bytes as text, when nobody has said which encoding they are in."""

import math
import unicodedata

from charset_normalizer import from_bytes

# What Windows saves in our six languages. Each further code page misreads more names.
CODE_PAGES = ("cp1252", "cp1251")


def readings(data: bytes, code_pages: tuple[str, ...] = CODE_PAGES) -> list[str]:
    """The likeliest text. A few short words may fit two code pages, and other data fits none."""
    # Names and sums are not the prose that the library expects, so nothing is too odd to count.
    found = from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "utf_32", *code_pages], threshold=math.inf
    )
    unicode = [match for match in found if match.encoding.startswith("utf")]
    likeliest = unicode or [match for match in found if not found[0] < match]
    return [text for text in map(str, likeliest) if "\0" not in text]


def decode(data: bytes) -> str:
    """The likeliest text, which is empty if the data is none."""
    return next(iter(readings(data)), "")


def visible(text: str) -> str:
    """Without direction marks, byte-order marks and the like."""
    if text.isascii():
        return text
    return "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
