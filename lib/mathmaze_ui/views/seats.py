"""A player's face, their own picture if they are a pupil, and their pile of cards."""

from __future__ import annotations

from ..colours import BLACK, LOOKS, PALE
from .faces import CALM, MOODS, OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas


class Seat:
    # `laying` works these out.
    sheet: str
    head: Box
    pile: Box

    def __init__(self, look: int, goal: int, pupil: int) -> None:
        self.look = look
        self.goal = goal
        self.pupil = pupil
        self.mood = CALM
        self.cards = 0

    def place(self, card: int) -> Box:
        """Where a card lies, from 0. The pile grows from the bottom, and past the goal too."""
        x, y, width, height = self.pile
        count = max(self.goal, self.cards)
        wide = min(self.head[2], self.head[3]) * 3 // 4
        while wide > 3 and width // wide * (height // (wide * 2 // 3)) < count:
            wide -= 1
        high = wide * 2 // 3
        columns = -(-count // max(1, height // high))
        rows, gap = -(-count // columns), 1 + (wide > 14)
        x += (width - columns * wide + gap) // 2 + card % columns * wide
        y += (rows - 1 - card // columns) * high + gap
        if self.pile[0] > self.head[0]:
            y += (height - rows * high) // 2
        return x, y, wide - gap, high - gap

    def draw(self, canvas: Canvas) -> None:
        colour = LOOKS[self.look]
        if canvas.patch(self.head, BLACK, self.mood):
            self._draw_head(canvas, colour)
        if canvas.patch(self.pile, BLACK, self.cards):
            for card in range(max(self.goal, self.cards)):
                x, y, width, height = self.place(card)
                if card < self.cards:
                    canvas.box(x, y, width, height, colour, width // 6)
                elif width < 6:
                    canvas.box(x + width // 2, y + height // 2, 1, 1, colour)
                elif canvas.fingers:
                    canvas.box(x, y, width, height, colour, width // 6)
                    canvas.box(x + 1, y + 1, width - 2, height - 2, BLACK, width // 6 - 1)
                else:
                    for side in (0, 1):
                        canvas.box(x + 1, y + side * (height - 1), width - 2, 1, colour)
                        canvas.box(x + side * (width - 1), y + 1, 1, height - 2, colour)

    def _draw_head(self, canvas: Canvas, colour: int) -> None:
        x, y, width, height = self.head
        page = self.look * MOODS + self.mood
        size = canvas.size_of(self.sheet, page)[0]
        # Where only one of the two fits, it is the pupil's picture, but for the error card.
        if self.pupil and (width != height or self.mood != OUT):
            card = canvas.size_of("pupils.badge", self.pupil)[0] + 2
            left = x + 1 if width > height else x + (width - card) // 2
            top = y + 1 if height > width else y + (height - card) // 2
            canvas.box(left, top, card, card, PALE[self.look], 4)
            canvas.picture("pupils.badge", self.pupil, left + 1, top + 1)
            if width == height:
                return
            if width > height:
                x, width = x + card + 2, width - card - 2
            else:
                y, height = y + card + 2, height - card - 2
        canvas.picture(self.sheet, page, x + (width - size) // 2, y + (height - size) // 2, colour)
