"""The top of the table: pictures of what to press, a few words, the sum and the answer clock."""

from __future__ import annotations

from mathmaze_core.maze.path import sum_of, total_of

from .. import marks
from ..colours import BLACK, GREEN, GREY, PURPLE, RED, WHITE
from .measures import CLOCK_STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.maze.grid import Grid

    from ..canvas.canvas import Box, Canvas
    from ..texts import Texts


def colour_of(mark: int, usual: int) -> int:
    return usual if mark < marks.TO_PLUS else PURPLE if mark < marks.DOOR else GREEN


class Bar:
    box: Box
    gentle = False  # a total below zero is left out
    dots = 0  # × and ÷ are written as · and :
    plain = True  # only + and -, and no card of three digits: short sums, that a line can show
    target = 0
    hopping = 0  # where the number line ends, while one is up

    def __init__(self, texts: Texts) -> None:
        self.texts = texts
        self.banner = BLACK  # the whole bar's colour, to be seen across a desk
        self.time = 0  # in steps of the clock
        self._clock_size, self._wordless = 0, False
        self.show_note("")
        self.cue((), WHITE)

    def say(self, name: str, mark: int, colour: int, *numbers: int) -> None:
        """Shows the text of that name, if any, with the numbers in the places of its {}."""
        self.cue((mark,), colour, name, *numbers)

    def cue(self, pictures: tuple[int, ...], colour: int, name: str = "", *numbers: int) -> None:
        """The pictures come in pairs: a key, and what it does."""
        self.pictures, self.colour, self.name, self.numbers = pictures, colour, name, numbers

    def show_sum(self, grid: Grid, path: bytes, with_total: bool, ending: str = "") -> None:
        if with_total and path:
            total = total_of(grid, path)
            ending = "" if self.gentle and total < 0 else f"={total}"
        self.sum, self._ink = sum_of(grid, path) + ending, WHITE
        if self.dots:
            self.sum = self.sum.replace("×", "·").replace("÷", ":")

    def show_note(self, note: str) -> None:
        """Quiet digits in the sum's place, such as the game code."""
        self.sum, self._ink = note, GREY

    def show_clock(self, left: int, whole: int, colour: int) -> None:
        """A round face that empties, and turns red near the end. With no time left, it goes."""
        self.time = (left * CLOCK_STEPS + whole - 1) // whole
        self._clock_colour = colour if self.time > 4 else RED

    def _draw_clock(self, canvas: Canvas) -> int:
        """Returns the width that it leaves."""
        x, y, width, height = self.box
        size = (canvas.card if canvas.large else 22) if self.time else 0
        # Its patches lie otherwise with a clock, and with words.
        if size != self._clock_size:
            canvas.forget(x, y, width, height)
        elif (not self.name) != self._wordless:
            canvas.forget(x, y, width - size, canvas.line)
        self._clock_size, self._wordless = size, not self.name
        width -= size
        if size:
            x, colour = x + width, self._clock_colour
            if canvas.patch((x, y, size, height), self.banner, (self.time, colour)):
                canvas.picture("clock", self.time - 1, x + 5 * canvas.large, y, colour)
        return width

    def draw(self, canvas: Canvas) -> None:
        width = self._draw_clock(canvas)
        x, y, _, height = self.box
        line, pair = canvas.line, 2 * canvas.mark + 2
        if self.name:
            self._draw_cue(canvas, (x, y, width, line), self.pictures)
        else:
            # A step changes one pair at most.
            self._draw_cue(canvas, (x, y, pair, line), self.pictures[:2])
            canvas.patch((x + pair, y, canvas.gap, line), self.banner)
            left = pair + canvas.gap
            self._draw_cue(canvas, (x + left, y, pair, line), self.pictures[2:])
            canvas.patch((x + left + pair, y, width - left - pair, line), self.banner)
        high = 17 if canvas.large else 9
        self._draw_sum(canvas, (x, y + line, width, high), 2 * canvas.large)
        canvas.patch((x, y + line + high, width, height - line - high), self.banner)

    def _draw_cue(self, canvas: Canvas, box: Box, pictures: tuple[int, ...]) -> None:
        if canvas.patch(box, self.banner, (pictures, self.colour, self.name, self.numbers)):
            x, y, loud = box[0] + 1, box[1], self.banner != BLACK
            for mark in pictures:
                canvas.picture("marks", mark, x, y, BLACK if loud else colour_of(mark, self.colour))
                x += canvas.mark + 1
            if self.name:
                words = self.texts.get(self.name).format(*self.numbers)
                canvas.text(
                    words, x + (canvas.gap - 1) * bool(pictures), y, BLACK if loud else WHITE
                )

    def _draw_sum(self, canvas: Canvas, box: Box, down: int) -> None:
        x, y, width, height = box
        pitch, high = (10, 15) if canvas.large else (7, 9)
        text, ink = self.sum, self._ink if self.banner == BLACK else BLACK
        if len(text) * pitch > width and not self.plain:
            pitch = 7 if canvas.large else 5
        room = width // pitch
        if len(text) > room:
            # A sum grows at its end, so it loses whole terms from its start.
            text = "…" + text[1 - room :].lstrip("(0123456789")
        # In patches of a card's width, so that a step draws only the sum's end.
        for left in range(0, width, canvas.card):
            first, across = left // pitch, min(canvas.card, width - left)
            figures = text[first : (left + across - 1) // pitch + 1]
            state = figures and (figures, ink, pitch)
            if canvas.patch((x + left, y, across, height), self.banner, state):
                canvas.number(figures, x + first * pitch, y + down, pitch * len(figures), high, ink)
