"""The typeface, Source Sans Pro, and what it can print."""

import unicodedata
from functools import cache
from importlib.resources import files
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.textobject import PDFTextObject

REGULAR = "SourceSansPro-Regular"
BOLD = "SourceSansPro-Bold"
DIGIT_HEIGHT = 0.65  # of the font's size
_TOP_AT = 8  # in a TrueType glyph


@cache
def load(font: str) -> TTFont:
    face = TTFont(font, str(files("font_source_sans_pro") / "files" / f"{font}.ttf"))
    pdfmetrics.registerFont(face)
    return face


def width(text: str, font: str, size: float) -> float:
    return load(font).stringWidth(text, size)


def lacking(text: str) -> list[str]:
    """The characters that cannot be printed, each once."""
    return [character for character in dict.fromkeys(text) if not _has(character)]


def composed(text: str) -> str:
    """The same text, with the font's ready-made accented letters wherever it has them."""
    spelt = []
    for letter in unicodedata.normalize("NFC", text):
        parts = unicodedata.normalize("NFD", letter)
        spelt.append(letter if _has(letter) or lacking(parts) else parts)
    return "".join(spelt)


def _clusters(text: str) -> list[str]:
    """Each letter together with the loose accents that follow it."""
    found: list[str] = []
    for character in text:
        if found and unicodedata.combining(character):
            found[-1] += character
        else:
            found.append(character)
    return found


def write(run: PDFTextObject, text: str, font: str, size: float) -> None:
    """ReportLab would leave a loose accent, such as a Cyrillic stress mark, beside its letter."""
    if not any(map(unicodedata.combining, text)):
        run.textOut(text)
        return
    for cluster in _clusters(text):
        back = width(cluster[0], font, size) / 2 if cluster[1:] else 0
        run.setCharSpace(-back)
        run.textOut(cluster[0])
        for place, rise in enumerate(_rises(cluster, font), 1):
            run.setCharSpace(back if place == len(cluster) - 1 else 0)
            run.setRise(rise * size)
            run.textOut(cluster[place])
            run.setRise(0)
    run.setCharSpace(0)


def _rises(cluster: str, font: str) -> list[float]:
    """How far, in font sizes, each accent must move up. They are drawn to sit on an x."""
    small = _top("x", font)
    rise = max(0.0, _top(cluster[0], font) - small)
    found = []
    for accent in cluster[1:]:
        above = _top(accent, font) > small
        found.append(rise if above else 0.0)
        rise += _top(accent, font) - small if above else 0.0
    return found


@cache
def _top(character: str, font: str) -> float:
    """ReportLab knows only the widths of glyphs, so this reads the outline's own box."""
    face: Any = load(font).face
    face.seek_table("glyf", face.glyphPos[face.charToGlyph[ord(character)]] + _TOP_AT)
    return float(face.read_short() / face.unitsPerEm)


def _has(character: str) -> bool:
    return all(ord(character) in load(font).face.charToGlyph for font in (REGULAR, BOLD))
