"""The top of the table: the answer clock, a picture with a few words, and the sum."""

from __future__ import annotations

import displayio

from mathmaze_core.maze.path import sum_of, total_of

from .. import marks
from ..colours import GREY, WHITE
from .shapes import block, fill, picture, reveal
from .strip import Strip
from .text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.trace import Trace

    from ..atlas import Sheet
    from ..kit import Kit


class Bar:
    def __init__(self, kit: Kit, digits: Sheet, code: int) -> None:
        self._kit = kit
        layout = kit.layout
        gap, top = layout.gap, layout.clock_height
        self._width = width = layout.target_x - gap
        self._clock = block(WHITE, 0, 0, width, top - 1)
        self._clock.hidden = True
        self._mark = kit.marks.sprite(WHITE, 1, top, marks.BLANK)
        self._message = Text(kit, WHITE, layout.mark + gap + 1, top - 1)
        self._said: tuple[str, int] = ("", 0)
        y = top + 2 * layout.line - digits.height - gap + 1
        self._sum = Strip(digits, WHITE, 1, y, width // digits.width)
        self._code = Strip(digits, GREY, 1, y, len(str(code)) + 1)
        self._code.show(f"#{code}")
        self.group = displayio.Group()
        for part in (
            self._clock,
            self._mark,
            self._message.group,
            self._sum.sprite,
            self._code.sprite,
        ):
            self.group.append(part)

    def say(self, name: str, mark: int, colour: int, number: int = 0) -> None:
        """Shows the text of that name, with `number` in place of its {}."""
        picture(self._mark, mark, colour)
        if (name, number) != self._said:
            self._said = (name, number)
            self._message.show(self._kit.texts.get(name).replace("{}", str(number)))

    def show_sum(self, grid: bytes, path: bytes, with_total: bool) -> None:
        self._show(sum_of(grid, path) + (f"={total_of(grid, path)}" if with_total and path else ""))

    def show_guess(self, trace: Trace) -> None:
        self._show(f"{sum_of(trace.grid, trace.path)}={trace.guess}")

    def show_code(self) -> None:
        self._show("")

    def _show(self, text: str) -> None:
        self._sum.show(text)
        reveal(self._code.sprite, not text)

    def show_clock(self, left: int, whole: int, colour: int) -> None:
        width = max(1, self._width * left // whole)
        if self._clock.width != width:
            self._clock.width = width
        fill(self._clock, colour)
        reveal(self._clock, True)

    def hide_clock(self) -> None:
        reveal(self._clock, False)
