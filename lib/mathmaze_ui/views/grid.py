"""The cards, and the wall around them.

A path is a ribbon: each of its cards takes its colour and reaches back over the gutter to the card
before. So nothing is drawn across a card, and a digit is always whole.
"""

from __future__ import annotations

import displayio

from mathmaze_core.maze.grid import CELLS, CENTRE, DOWN, LEFT, RIGHT, UP, on_edge
from mathmaze_core.maze.path import DIRECTION, cells_of

from ..colours import BLACK, FRAME, PALE, PAPER, PURPLE
from .shapes import block, fill, move, picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from vectorio import Rectangle

    from ..atlas import Atlas, Sheet
    from ..layout import Layout

# A card's tints, the uppermost first. A tint is 8 * colour + the way in + 1, or 0 for none.
TRACED = 0
HINTED = 25
_RESTING = 50
_ALONE = 5
# A face is two tiles. Page 0 of a sheet has the ten digits, pages 1 and 2 the halves of 1 to 10,
# and each page ends with the halves of a card's back.
_BACK = 10


class GridView:
    def __init__(self, atlas: Atlas, layout: Layout) -> None:
        self._atlas = atlas
        self._layout = layout
        self.group = group = displayio.Group()
        self.numbers = b""  # the grid that was last dealt
        self.digits: dict[int, displayio.TileGrid] = {}
        self._sheets: dict[int, Sheet] = {}
        self._tints = bytearray(_RESTING) + bytes([8 * PAPER + _ALONE]) * CELLS
        gutter, margin, thick = layout.gutter, layout.margin, layout.gutter - 1
        x, y = layout.grid_x - margin, layout.grid_y - margin
        width = layout.side * layout.pitch_x - gutter + 2 * margin
        height = layout.side * layout.pitch_y - gutter + 2 * margin
        self._wall = (
            block(FRAME, x, y, width, thick),
            block(FRAME, x, y + height - thick, width, thick),
            block(FRAME, x, y, thick, height),
            block(FRAME, x + width - thick, y, thick, height),
        )
        for side in self._wall:
            group.append(side)
        x, y = layout.corner_of(CENTRE)
        width, height = layout.pitch_x - gutter, layout.pitch_y - gutter
        group.append(block(PURPLE, x + 1, y + 1, width + 2 * thick, height + 2 * thick))
        self._cards: dict[int, Rectangle] = {}
        for cell in range(CELLS):
            if layout.side == 5 or not on_edge(cell):
                x, y = layout.corner_of(cell)
                self._cards[cell] = block(PAPER, x + gutter, y + gutter, width, height)
                group.append(self._cards[cell])

    def lay(self, grid: bytes) -> None:
        for cell in self._cards:
            self.deal(cell, grid)
            self.turn(cell, True)
            self.mark(cell, PAPER)

    def deal(self, cell: int, grid: bytes) -> None:
        """Lays one card of a grid, face down."""
        layout, number = self._layout, grid[cell]
        if grid != self.numbers:
            self.numbers, self._sheets = grid, {}
        page = 0 if number > 10 else 1 + (number > 5)
        if page not in self._sheets:
            kind = "dots" if layout.aids else "wide" if max(grid) > 9 else "cards"
            self._sheets[page] = self._atlas.load(kind + str(layout.side), page)
        sheet = self._sheets[page]
        x, y = layout.centre_of(cell)
        self.put(cell, sheet.sprite(PURPLE, x - sheet.width + 1, y - sheet.height // 2, _BACK, 2))
        self.digits[cell][1] = _BACK + 1

    def put(self, cell: int, sprite: displayio.TileGrid) -> None:
        """Puts a picture in the place of a card's number."""
        if cell in self.digits:
            self.group.remove(self.digits[cell])
        self.digits[cell] = sprite
        self.group.append(sprite)

    def turn(self, cell: int, up: bool) -> None:
        sprite, number = self.digits[cell], self.numbers[cell]
        if (sprite[0] == _BACK) == up:
            first = _BACK if not up else number // 10 if number > 10 else (number - 1) % 5 * 2
            picture(sprite, first, BLACK if up else PURPLE)
            sprite[1] = number % 10 if up and number > 10 else first + 1

    def tint_wall(self, colour: int) -> None:
        for side in self._wall:
            fill(side, colour)

    def mark(self, cell: int, colour: int, layer: int = _RESTING) -> None:
        """It allocates nothing, so that cards can light up while players search."""
        self._tint(cell, layer, 8 * colour + (self._tints[layer + cell] & 7 or _ALONE))

    def ribbon(self, layer: int, path: bytes | None, colour: int, head: int = -1) -> None:
        """A traced ribbon is pale, but for the card that `head` steps reach."""
        tints = bytearray(CELLS)
        if path is not None:
            for place, cell in enumerate(cells_of(path)):
                shade = colour + PALE if layer == TRACED and place != head else colour
                tints[cell] = 8 * shade + ((path[place - 1] & DIRECTION) + 1 if place else _ALONE)
        old = self._tints
        for cell in range(CELLS):
            if tints[cell] != old[layer + cell]:
                self._tint(cell, layer, tints[cell])

    def _tint(self, cell: int, layer: int, tint: int) -> None:
        tints, card = self._tints, self._cards[cell]
        old = tints[cell] or tints[HINTED + cell] or tints[_RESTING + cell]
        tints[layer + cell] = tint
        new = tints[cell] or tints[HINTED + cell] or tints[_RESTING + cell]
        fill(card, new >> 3)
        if (new ^ old) & 7:
            layout, way = self._layout, (new & 7) - 1
            x, y = layout.corner_of(cell)
            move(card, x + layout.gutter * (way != RIGHT), y + layout.gutter * (way != DOWN))
            card.width = layout.pitch_x - layout.gutter * (way not in (LEFT, RIGHT))
            card.height = layout.pitch_y - layout.gutter * (way not in (UP, DOWN))
