"""The target card. It has a badge for each sign that it demands, filled as one is made."""

from __future__ import annotations

from mathmaze_core.maze.path import DEMANDS

from .. import marks
from ..colours import BLACK, GOLD, PURPLE, TARGETS, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas


class TargetView:
    box: Box
    dots = 0  # as `marks.DOTS`, if × and ÷ are written so

    def __init__(self, dotted: bool) -> None:
        self._dotted = dotted
        self.filled = 0  # badges, which is never more than it has
        self.pointing = False  # at the empty ones
        self.show(None, 0)

    def show(self, number: int | None, card: int, counting: bool = False) -> None:
        """With no number it asks for one. `counting` shows that up and down change it."""
        self.number, self.card, self.counting = number, card, counting
        self._cover: tuple[int, str, int] | None = None

    def cover(self, colour: int, sheet: str, page: int = 0) -> None:
        """A picture in the number's place, on a card of that colour."""
        self.number = None
        self._cover = (colour, sheet, page)

    def badge(self, minus: int) -> int:
        """The mark that is like that one, but has the sign which the card demands."""
        sign = DEMANDS[self.card][0] >> 2
        return minus + sign - 1 + self.dots * (sign > 1)

    def draw(self, canvas: Canvas) -> None:
        number, card, cover = self.number, self.card, self._cover
        state = cover or (number, card, self.counting, self.filled, self.pointing)
        if not canvas.patch(self.box, BLACK, state):
            return
        x, y, width, height = self.box
        colour = cover[0] if cover else TARGETS[card]
        canvas.box(x, y, width, height, colour, 2 * canvas.gap - 1)
        if cover:
            across, down = canvas.size_of(cover[1], cover[2])
            canvas.picture(
                cover[1], cover[2], x + (width - across) // 2, y + (height - down) // 2, GOLD
            )
            return
        ink, size, tall = WHITE if card == 2 else BLACK, canvas.mark + 1, height > width
        figures = "?" if number is None else str(number)
        count, dot = DEMANDS[card][1] + self.counting, 3 + 3 * canvas.large
        dots = number if self._dotted and number and number <= 10 else 0
        dots_height = 2 * dot + 3 if dots and (tall or canvas.large) else 0
        room = size if count else 0
        across, high = width - (0 if tall else room), 30 if canvas.large else 20
        high = min(high, height - dots_height)
        top = y + (height - (room if tall else 0) - high - dots_height) // 2
        share = min(across // len(figures), high * 7 // 10)
        canvas.number(
            figures, x + (across - share * len(figures)) // 2, top, share * len(figures), high, ink
        )
        top += high + 1
        for n in range(dots if dots_height else 0):
            left = x + (across - 5 * (dot + 2) + 2) // 2 + n % 5 * (dot + 2)
            canvas.box(left, top + n // 5 * (dot + 1), dot, dot, ink, dot // 2)
        for place in range(count):
            mark, tint = marks.UP_AND_DOWN if self.counting else self.badge(marks.EMPTY_BADGE), ink
            if place < self.filled:
                mark, tint = self.badge(marks.BADGE), PURPLE
            elif self.pointing:
                mark, tint = self.badge(marks.MISSING), GOLD
            along = place * size - count * size // 2 + 1
            if tall:
                canvas.picture(
                    "marks", mark, x + width // 2 + along, top + dots_height + canvas.gap - 1, tint
                )
            else:
                left = x + width - room - canvas.large
                canvas.picture("marks", mark, left, y + height // 2 + along, tint)
