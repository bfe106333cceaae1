"""A row of pictures to choose from, with the chosen one's name below."""

from __future__ import annotations

from mathmaze_core.maze.grid import LEFT, UP

from ..board import P1
from ..colours import BLACK, GOLD, GREY, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..canvas.canvas import Box, Canvas
    from ..screen import Area
    from ..texts import Texts


class Chooser:
    def __init__(self, texts: Texts, names: list[str], first: str) -> None:
        """A name is a picture's and a text's. In "menus.yes", the text's is the second half.

        With no `first`, nothing is picked until the D-pad moves.
        """
        self._texts = texts
        self.names = names
        self.place = names.index(first) if first else -1

    def lay_out(self, canvas: Canvas, top: int | None = None, count: int = 0) -> None:
        """With no `top`, the row is at the bottom. With a `count`, it has only the first names."""
        count, gap = count or len(self.names), canvas.gap
        self._size, tall = canvas.size_of(self.names[0])
        height = tall + 3 * gap + canvas.line
        if top is None:
            top = canvas.height - height - (canvas.height - 100) // 12
        self.top, self.bottom = top, top + height
        pitch = min(canvas.width // count, tall + 4 * gap) & ~1
        across = min(pitch, max(self._size, canvas.card))  # which is composed in one piece
        if canvas.fingers:
            pitch = across = min(canvas.width // count, 2 * tall) & ~1
        left = (canvas.width - pitch * count + pitch - across) // 2
        self._boxes = [(left + n * pitch, top, across, tall + 3 * gap) for n in range(count)]

    def choice(self) -> str:
        return self.names[self.place] if self.place >= 0 else ""

    def move(self, direction: int) -> None:
        self.place = (self.place + (-1 if direction in (UP, LEFT) else 1)) % len(self.names)

    def draw(self, canvas: Canvas) -> None:
        for place, box in enumerate(self._boxes):
            name, chosen = self.names[place], place == self.place
            if canvas.patch(box, BLACK, (name, chosen)):
                self.draw_choice(canvas, name, box, chosen)
        self.draw_caption(canvas, self.choice())

    def draw_choice(self, canvas: Canvas, name: str, box: Box, chosen: bool) -> None:
        x = box[0] + (box[2] - self._size) // 2
        canvas.picture(name, 0, x, box[1], GOLD if chosen else GREY)
        if chosen:
            canvas.box(x, box[1] + box[3] - 2 * canvas.gap, self._size, canvas.gap + 1, GOLD)

    def draw_caption(self, canvas: Canvas, name: str) -> None:
        y = self.bottom - canvas.line
        if canvas.patch((0, y, canvas.width, canvas.line), BLACK, name) and name:
            canvas.text(self._texts.get(name.rpartition(".")[2]), 0, y, WHITE, canvas.width)

    def touch_areas(self) -> list[Area]:
        def take(place: int) -> Iterator[int]:
            self.place = place
            yield P1

        return [
            (self.names[n].rpartition(".")[2], box, lambda n=n: take(n))  # type: ignore[misc]
            for n, box in enumerate(self._boxes)
        ]
