"""Bytes as text, when nobody has said which encoding they are in."""

import codecs
import re
import unicodedata

# UTF-32's mark starts with UTF-16's, so it is tried first.
_MARKS = (
    ("utf-32", (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)),
    ("utf-16", (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)),
)
# The earlier one wins a tie.
_CODE_PAGES = (
    *("cp1252", "cp1251", "cp1250", "mac-roman", "mac-cyrillic"),
    *("koi8-u", "cp866", "cp850", "iso8859-5", "iso8859-2"),
)
_PUNCTUATION = "№’‘“”„«»–—…°ºª´·•\N{NO-BREAK SPACE}"
_WORD = re.compile(r"[^\W\d_]+")


def decode(data: bytes) -> tuple[str, str | None]:
    """The text, and the code page if that is a guess."""
    for encoding, marks in _MARKS:
        if data.startswith(marks):
            return data.decode(encoding, "replace"), None
    even, odd = data[0::2].count(0), data[1::2].count(0)
    # Without a mark, UTF-16 shows by the high bytes of Latin and Cyrillic letters.
    for encoding, high in (("utf-16-le", data[1::2]), ("utf-16-be", data[0::2])):
        if (even or odd or 4 in high) and sum(byte < 5 for byte in high) > len(high) * 0.6:
            return data.decode(encoding, "replace"), None
    try:
        return data.decode("utf-8-sig"), None
    except UnicodeDecodeError:
        return _guess(data)


def _guess(data: bytes) -> tuple[str, str]:
    """Detectors need prose, and misread a few short names. How names are spelt tells more."""
    page = min(_CODE_PAGES, key=lambda page: _oddities(data.decode(page, "replace")))
    text = data.decode(page, "replace")
    if _oddities(text) * 3 > sum(byte > 127 for byte in data):
        from charset_normalizer import from_bytes

        if other := from_bytes(data).best():
            return str(other), other.encoding
    return text, page


def _oddities(text: str) -> float:
    signs = sum(not (sign.isascii() or sign.isalpha() or sign in _PUNCTUATION) for sign in text)
    # What is punctuation in one code page is a capital letter in another.
    glued = len(re.findall(r"(?<!\w)[‘“„«–—…•·°][^\W\d_A-ZА-Я]|[^\W\d_][‘„…•·][^\W\d_]", text))
    return 2 * signs + glued + sum(map(_misspelt, _WORD.findall(text)))


def _misspelt(word: str) -> float:
    if word.isascii():
        return 0
    scripts = {unicodedata.name(letter, "?").split()[0] for letter in word}
    accented = sum(not letter.isascii() for letter in word)
    if len(scripts) > 1 or (scripts == {"LATIN"} and accented > max(2, len(word) * 0.6)):
        return 1 + accented
    if word.istitle() or word.isupper():
        return 0
    return 0.25 if word.islower() else 2
