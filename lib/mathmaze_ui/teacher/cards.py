"""The register's cards: the guest's at the top, and a page of the pupils' below."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, LEFT, UP

from ..colours import BLACK, LOOKS, PALE, WALL, WHITE
from ..views.inlay import draw_next_in, inlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas

GUEST = 0
NOBODY = -1


class RegisterCards:
    def __init__(self, numbers: list[int]) -> None:
        self.numbers = [GUEST] + numbers  # noqa: RUF005
        self.place = NOBODY
        self.page = 0

    def lay_out(self, canvas: Canvas, bottom: int) -> None:
        gap, size = canvas.gap, canvas.size_of("pupils.portrait")[0]
        self._size, self.top = size, size + 2 * gap + 2
        self._across, down = 5, 2
        if canvas.fingers:
            self._across = min(10, canvas.width // (size + 10))
            down = max(1, (bottom - self.top) // (size + 34))
        width = min(canvas.width // self._across, size + 8 * gap) & ~1
        height = min((bottom - self.top) // down, size * 2 + 6 * gap)
        self.left = left = (canvas.width - self._across * width) // 2
        self.boxes = [(left + (self._across - 1) * width, 0, width, self.top)] + [
            (left + column * width, self.top + row * height, width, height)
            for row in range(down)
            for column in range(self._across)
        ]
        self._a_page = len(self.boxes) - 1
        self.pages = (len(self.numbers) - 2) // self._a_page + 1
        self.pick(self.place)

    def choice(self) -> int | None:
        return None if self.place == NOBODY else self.numbers[self.place]

    def pick(self, place: int) -> None:
        self.place, self.page = place, max(0, place - 1) // self._a_page

    def step(self, place: int, direction: int) -> int:
        """Where the D-pad leads from a place. The guest is before the first and after the last."""
        last, across = len(self.numbers) - 1, self._across
        if direction == UP:
            return max(GUEST, place - across) if place else (last - 1) // across * across + 1
        if direction == DOWN and place:
            in_last_row = (place - 1) // across == (last - 1) // across
            return GUEST if in_last_row else min(place + across, last)
        return (place + (-1 if direction == LEFT else 1)) % (last + 1)

    def move(self, direction: int) -> None:
        self.pick(self.step(max(GUEST, self.place), direction))

    def place_at(self, slot: int) -> int:
        return slot and self.page * self._a_page + slot

    def draw(self, canvas: Canvas, taken: list[int]) -> None:
        """`taken` has the pupil of each player who has picked; it is the next one's move."""
        for slot, box in enumerate(self.boxes):
            place = self.place_at(slot)
            pupil = self.numbers[place] if place < len(self.numbers) else NOBODY
            holder = taken.index(pupil) if pupil and pupil in taken else NOBODY
            picker = len(taken) if place == self.place else NOBODY
            if canvas.patch(box, BLACK, (pupil, holder, picker)) and pupil != NOBODY:
                self._draw_card(canvas, box, pupil, holder, picker)

    def _draw_card(self, canvas: Canvas, box: Box, pupil: int, holder: int, picker: int) -> None:
        x, y, width, height = box
        gap, size, paper = canvas.gap, self._size, WHITE
        if picker != NOBODY:
            inlay(canvas, x, y, width, height, LOOKS[picker], 3 * gap)
            paper = PALE[picker]
        paper, middle = paper if holder == NOBODY else WALL, x + width // 2
        inlay(canvas, x + gap, y + gap, width - 2 * gap, height - 2 * gap, paper, 2 * gap)
        draw_next_in(canvas, middle, y + gap + 1, size, size, paper)
        canvas.picture("pupils.portrait", pupil, middle - size // 2, y + gap + 1)
        if pupil == GUEST:
            return
        room = height - size - 2 * gap - 2
        across, tall = (19, 30) if room >= 30 else (16, 23) if canvas.large else (10, 12)
        top = y + gap + size + 1 + (room - tall) // 2
        draw_next_in(canvas, middle, top, 2 * across, tall, paper)
        if holder == NOBODY:
            across *= len(str(pupil))
            canvas.number(str(pupil), middle - across // 2, top, across, tall, BLACK)
        else:
            x, top = middle - canvas.mark // 2, top + (tall - canvas.mark) // 2
            canvas.picture("marks", holder, x, top, LOOKS[holder])
