"""A player's face, their own picture if they are a pupil, and their pile of cards."""

from __future__ import annotations

from ..colours import BLACK, LOOKS, PALE, WALL
from .faces import CALM, MOODS, OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas


class Seat:
    # `laying` works these out.
    sheet: str
    size: int  # of the face
    head: Box
    pile: Box

    def __init__(self, look: int, goal: int, pupil: int) -> None:
        self.look = look
        self.goal = goal
        self.pupil = pupil
        self.mood = CALM
        self.cards = 0

    def places(self) -> list[Box]:
        """Where the cards lie. The pile grows from the bottom, and past the goal too."""
        x, y, width, height = self.pile
        count = max(self.goal, self.cards)
        wide = self.size * 3 // 4
        while wide > 3 and width // wide * (height // (wide * 2 // 3)) < count:
            wide -= 1
        high = wide * 2 // 3
        columns = -(-count // max(1, height // high))
        rows, gap = -(-count // columns), 1 + (wide > 14)
        x += (width - columns * wide + gap) // 2
        y += (rows - 1) * high + gap
        if self.pile[0] > self.head[0] + self.head[2] // 2:
            y += (height - rows * high) // 2
        return [
            (x + n % columns * wide, y - n // columns * high, wide - gap, high - gap)
            for n in range(count)
        ]

    def draw(self, canvas: Canvas) -> None:
        colour = LOOKS[self.look]
        if canvas.patch(self.head, BLACK, self.mood):
            self._draw_head(canvas, colour)
        if canvas.patch(self.pile, BLACK, self.cards):
            for card, (x, y, width, height) in enumerate(self.places()):
                canvas.box(x, y, width, height, colour if card < self.cards else WALL, width // 6)
                if card < self.cards and height > 11:
                    canvas.picture("star", 0, x + (width - 10) // 2, y + (height - 10) // 2, BLACK)

    def _draw_head(self, canvas: Canvas, colour: int) -> None:
        x, y, width, height = self.head
        page = self.look * MOODS + self.mood
        size, rim = canvas.size_of(self.sheet, page)[0], int(canvas.large)
        card = canvas.size_of("pupils.badge", self.pupil)[0] + 2 * rim if self.pupil else 0
        beside, above = width >= size + card, height >= size + card
        # Where only one of the two fits, it is the pupil's picture, but for the error card.
        if card and (beside or above or self.mood != OUT):
            left = x + 1 if beside and not above else x + (width - card) // 2
            top = y + 1 if above else y + (height - card) // 2
            canvas.box(left, top, card, card, PALE[self.look], 4)
            canvas.picture("pupils.badge", self.pupil, left + rim, top + rim)
            if above:
                y, height = y + card + 2, height - card - 2
            elif beside:
                x, width = x + card + 2, width - card - 2
            else:
                return
        canvas.picture(self.sheet, page, x + (width - size) // 2, y + (height - size) // 2, colour)
