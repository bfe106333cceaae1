"""The 25 cards, and the wall around them."""

from __future__ import annotations

import displayio

from mathmaze_core.maze.grid import CELLS, CENTRE, SIDE

from ..colours import BLACK, PURPLE, WALL, WHITE
from .shapes import block, fill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..atlas import Sheet
    from ..kit import Kit

# Small sheets find room in a crowded heap.
NUMBERS_A_SHEET = 5


class GridView:
    """`cards` and `digits` are two layers, so that a path's line can run between them."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        layout = kit.layout
        self.cards = displayio.Group()
        self.digits = displayio.Group()
        self.numbers = b""  # the grid that is face up
        self._sheets: dict[str, Sheet] = {}
        self._cards = []
        pitch, size, gap = layout.pitch, layout.card, layout.gap
        for cell in range(CELLS):
            x, y = layout.grid_x + cell % SIDE * pitch, layout.grid_y + cell // SIDE * pitch
            inset = gap if cell == CENTRE else 0
            if inset:
                self.cards.append(block(PURPLE, x, y, size, size))
            self._cards.append(
                block(PURPLE, x + inset, y + inset, size - 2 * inset, size - 2 * inset)
            )
            self.cards.append(self._cards[-1])
        x, y = layout.grid_x - layout.margin, layout.grid_y - layout.margin
        long, thin = layout.grid_size + 2 * layout.margin, gap - 1
        self._wall = (
            block(WALL, x, y, long, thin),
            block(WALL, x, y + long - thin, long, thin),
            block(WALL, x, y, thin, long),
            block(WALL, x + long - thin, y, thin, long),
        )
        for side in self._wall:
            self.cards.append(side)

    def tint(self, cell: int, colour: int) -> None:
        fill(self._cards[cell], colour)

    def tint_wall(self, colour: int) -> None:
        for side in self._wall:
            fill(side, colour)

    def face_down(self, row: int) -> None:
        """Rows go face down from the top, and then face up from the top."""
        self.numbers = b""
        for cell in range(row * SIDE, row * SIDE + SIDE):
            self.tint(cell, PURPLE)
            if len(self.digits):
                self.digits.pop(0)

    def face_up(self, row: int, grid: bytes) -> None:
        kind = "wide_cards" if max(grid) > 9 else "cards"
        if kind + "0" not in self._sheets and row == 0:
            self._sheets = {}
        for cell in range(row * SIDE, row * SIDE + SIDE):
            part, tile = divmod(grid[cell] - 1, NUMBERS_A_SHEET)
            name = kind + str(part)
            if name not in self._sheets:
                self._sheets[name] = self._kit.atlas.load(name)
            sheet = self._sheets[name]
            x, y = self._kit.layout.centre_of(cell)
            self.digits.append(
                sheet.sprite(BLACK, x - sheet.width // 2, y - sheet.height // 2, tile)
            )
            self.tint(cell, WHITE)
        if row == SIDE - 1:
            self.numbers = grid
