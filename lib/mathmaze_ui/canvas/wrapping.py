"""Breaks a text into lines, with `adafruit_display_text`."""

from __future__ import annotations

from adafruit_display_text import wrap_text_to_pixels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .canvas import Canvas


class _Font:
    """As that library takes one. It is its own glyph, since they are measured one at a time."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    def get_glyph(self, code: int) -> _Font:
        self.shift_x = self._canvas.measure(chr(code))
        return self


def wrapped(canvas: Canvas, words: str, width: int) -> list[str]:
    return [line for line in wrap_text_to_pixels(words, width, _Font(canvas)) if line]  # type: ignore[arg-type]
