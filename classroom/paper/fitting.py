"""Wraps and shrinks a text until it fits its box. Nothing is ever cut off."""

import re
from functools import lru_cache

from ..files.errors import UserError
from .font import clusters, width

LEADING = 1.2
_SHRINK = 0.5


@lru_cache(maxsize=256)
def fit(
    text: str, font: str, across: float, down: float, size: float, least: float
) -> tuple[float, tuple[str, ...]]:
    """The largest size from `size` down to `least` that fits, and the lines at that size."""
    while size >= least:
        lines = [line for part in text.split("\n") for line in _wrap(part, font, size, across)]
        if len(lines) * size * LEADING <= down:
            return size, tuple(lines)
        size -= _SHRINK
    raise UserError(f"there is no room on the page for {text!r}; shorten it")


def _wrap(text: str, font: str, size: float, across: float) -> list[str]:
    lines = [""]
    for word in re.findall("[^ ]+| ", text):
        for piece in clusters(word) if width(word, font, size) > across else [word]:
            if width(lines[-1] + piece, font, size) <= across:
                lines[-1] += piece
            else:
                # The break itself stands for one space.
                lines.append("" if piece == " " else piece)
    return lines
