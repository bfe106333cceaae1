"""The register's cards: the guest's at the top, and a page of the pupils' below."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, LEFT, UP

from ..colours import BLACK, LOOKS, PALE, WALL, WHITE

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
            self._across = min(10, canvas.width // (size + 2 * gap))
            down = max(1, (bottom - self.top) // (size + 30))
        width = min(canvas.width // self._across, size + 8 * gap) & ~1
        height = min((bottom - self.top) // down, size * 2 + 4 * gap)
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
            canvas.box(x, y, width, height, LOOKS[picker], 3 * gap)
            paper = PALE[picker]
        paper = paper if holder == NOBODY else WALL
        canvas.box(x + gap, y + gap, width - 2 * gap, height - 2 * gap, paper, 2 * gap)
        canvas.picture("pupils.portrait", pupil, x + (width - size) // 2, y + gap + 1)
        top, room = y + gap + size + 1, height - size - 2 * gap - 2
        if holder != NOBODY:
            x, top = x + (width - canvas.mark) // 2, top + (room - canvas.mark) // 2
            canvas.picture("marks", holder, x, top, LOOKS[holder])
        elif pupil:
            figures = str(pupil)
            across = len(figures) * (19 if room >= 30 else 16 if canvas.large else 10)
            canvas.number(figures, x + (width - across) // 2, top, across, room, BLACK)
