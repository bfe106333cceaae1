"""Wraps and shrinks a text until it fits its box. Nothing is ever cut off."""

from functools import lru_cache

from reportlab.lib.textsplit import wordSplit
from reportlab.lib.utils import simpleSplit

from ...files.errors import UserError
from .font import width

LEADING = 1.2
_SHRINK = 0.5
_CUT_BELOW = 12  # down to this size, a text shrinks rather than have a word cut in two
# ReportLab would break a line at this space too.
_GLUE, _STAND_IN = "\N{NO-BREAK SPACE}", "\ue000"


@lru_cache(maxsize=256)
def fit(
    text: str, font: str, across: float, down: float, size: float, least: float
) -> tuple[float, tuple[str, ...]]:
    """The largest size from `size` down to `least` that fits, and the lines at that size."""
    words = text.split()
    while size >= least:
        lines = [line for part in text.split("\n") for line in _wrap(part, font, size, across)]
        whole = size < _CUT_BELOW or size - _SHRINK < least or " ".join(lines).split() == words
        if whole and len(lines) * size * LEADING <= down:
            return size, tuple(lines)
        size -= _SHRINK
    raise UserError(f"there is no room on the page for {text!r}; shorten it")


def _wrap(text: str, font: str, size: float, across: float) -> list[str]:
    if width(text, font, size) <= across:
        return [text]
    lines = simpleSplit(text.replace(_GLUE, _STAND_IN), font, size, across)
    # A word that is longer than a line is left whole by that.
    parts = [part for line in lines for _, part in wordSplit(line, across + 0.01, font, size)]
    return [part.replace(_STAND_IN, _GLUE) for part in parts]
