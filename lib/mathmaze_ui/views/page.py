"""A page of centred lines, from the top down."""

from __future__ import annotations

from ..colours import BLACK, GREY, LOOKS, ROBOT, WHITE
from .faces import MOODS, SAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas


class Page:
    """A screen's `draw` makes one anew each time, and only the lines that differ are drawn."""

    def __init__(self, canvas: Canvas, y: int = 0) -> None:
        self._canvas = canvas
        self.y = y or canvas.gap

    def face(self) -> None:
        canvas, page = self._canvas, ROBOT * MOODS + SAD
        width, height = canvas.size_of("face", page)
        x, y = (canvas.width - width) // 2, self.y + canvas.height // 8
        if canvas.patch((x, y, width, height), BLACK):
            canvas.picture("face", page, x, y, LOOKS[ROBOT])
        self.y = y + height + canvas.gap

    def line(self, words: str, colour: int = WHITE) -> None:
        canvas = self._canvas
        if canvas.patch((0, self.y, canvas.width, canvas.line), BLACK, (words, colour)):
            canvas.text(words, 0, self.y, colour, canvas.width)
        self.y += canvas.line + canvas.gap

    def details(self, words: str, colour: int = GREY, most_lines: int = 4) -> None:
        """Words that are not the game's own: of any length, and in any case."""
        for line in self._canvas.wrap(words[:120].upper(), self._canvas.width - 2)[:most_lines]:
            self.line(line, colour)
