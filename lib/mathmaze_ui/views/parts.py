"""The parts of a table, and drawing them. Each sends only what differs from the last picture."""

from __future__ import annotations

from ..colours import BLACK
from .bar import Bar
from .grid import GridView
from .target import TargetView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..board import Seats
    from ..canvas.canvas import Box, Canvas
    from ..texts import Texts
    from .seats import Seat


class Parts:
    # `laying` works these out.
    columns: tuple[Box, Box]  # the free boxes on the two sides
    spare: list[Box]  # all that no part covers
    buttons: dict[int, Box]  # by player, on a page

    kind = (0, False, 2)  # a dealt grid's side, whether it has three digits, and its signs

    def __init__(self, texts: Texts, sides: Seats, side: int, aids: bool) -> None:
        self.sides = sides
        self.seats: list[Seat] = []
        self.callers = 1  # the children who each need a button
        self.grid = GridView(side, aids)
        self.target = TargetView(aids)
        self.bar = Bar(texts)
        if aids:
            from .aids import AidedBar

            self.bar = AidedBar(texts)

    def parts(self) -> list[Callable[[Canvas], None]]:
        """What draws each."""
        parts: list[Callable[[Canvas], None]] = [self.grid.draw_cards, self.grid.draw_walls]
        parts += [self.target.draw, self.bar.draw, self._draw_spare]
        return parts + [seat.draw for seat in self.seats]

    def _draw_spare(self, canvas: Canvas) -> None:
        for box in self.spare:
            canvas.patch(box, BLACK)
