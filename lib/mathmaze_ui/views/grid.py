"""The cards, and the wall around them.

A path is a ribbon: each of its cards takes its colour and reaches back over the gutter to the card
before. So nothing is drawn across a card, and a digit is always whole.
"""

from __future__ import annotations

from mathmaze_core.maze.grid import CELLS, DOWN, LEFT, RIGHT, UP
from mathmaze_core.maze.path import DIRECTION, cells_of

from ..colours import BLACK, PALE, PAPER, PURPLE
from .shapes import fill, move, picture, reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Group, TileGrid
    from vectorio import Rectangle

    from ..atlas import Atlas, Sheet
    from ..layout import Layout

# A card's tints, the uppermost first. A tint is 8 * colour + the way in + 1, or 0 for none.
TRACED = 0
HINTED = 25
RESTING = 50
ALONE = 5
# A face is two tiles. Page 0 of a sheet has the ten digits, pages 1 and 2 the halves of 1 to 10,
# and each page ends with the halves of a card's back.
_BACK = 10


class GridView:
    """`laying` gives it its parts."""

    atlas: Atlas
    layout: Layout
    group: Group
    wall: tuple[Rectangle, ...]
    cards: dict[int, Rectangle]
    faces: Group
    digits: list[Any]  # by cell: a TileGrid, once the card is dealt
    sheets: dict[int, Sheet]
    tints: bytearray
    numbers = b""  # the grid that was last dealt
    _gathered = b""

    def lay(self, grid: bytes) -> None:
        for cell in self.cards:
            self.deal(cell, grid)
            self.turn(cell, True)
            self.mark(cell, PAPER)

    def gather(self) -> None:
        """Takes the numbers off the cards, and so off the heap, until `put_back`."""
        dealt = [sheet.bitmap for sheet in self.sheets.values()]
        self._gathered = bytes([cell for cell in self.cards if self.digits[cell].bitmap in dealt])
        for cell in self._gathered:
            self.put(cell, None)

    def put_back(self) -> None:
        for cell in self._gathered:
            self.deal(cell, self.numbers)
            self.turn(cell, True)
        self._gathered = b""

    def deal(self, cell: int, grid: bytes) -> None:
        """Lays one card of a grid, face down."""
        layout, number = self.layout, grid[cell]
        wide = max(grid) > 9
        if wide != (max(self.numbers or grid) > 9):
            self.sheets = {}
        self.numbers = grid
        page = 0 if number > 10 else 1 + (number > 5)
        if page not in self.sheets:
            kind = "dots" if layout.aids else "wide" if wide else "cards"
            self.sheets[page] = self.atlas.load(kind + str(layout.side), page)
        sheet = self.sheets[page]
        reveal(self.cards[cell], True)
        x, y = layout.centre_of(cell)
        self.put(cell, sheet.sprite(PURPLE, x - sheet.width + 1, y - sheet.height // 2, _BACK, 2))
        self.digits[cell][1] = _BACK + 1

    def put(self, cell: int, sprite: TileGrid | None) -> None:
        """Puts a picture, or nothing, in the place of a card's number."""
        if self.digits[cell] is not None:
            self.faces.remove(self.digits[cell])
        self.digits[cell] = sprite
        if sprite is not None:
            self.faces.append(sprite)

    def turn(self, cell: int, up: bool) -> None:
        sprite, number = self.digits[cell], self.numbers[cell]
        reveal(sprite, True)
        if (sprite[0] == _BACK) == up:
            first = _BACK if not up else number // 10 if number > 10 else (number - 1) % 5 * 2
            # The small dotted faces have black digits of their own.
            plain = up and not (self.layout.aids and self.layout.side == 5)
            picture(sprite, first, BLACK if plain else PURPLE)
            sprite[1] = number % 10 if up and number > 10 else first + 1

    def tint_wall(self, colour: int) -> None:
        for side in self.wall:
            fill(side, colour)

    def mark(self, cell: int, colour: int, layer: int = RESTING) -> None:
        """It allocates nothing, so that cards can light up while players search."""
        self._tint(cell, layer, 8 * colour + (self.tints[layer + cell] & 7 or ALONE))

    def ribbon(self, layer: int, path: bytes | None, colour: int, head: int = -1) -> None:
        """A traced ribbon is pale, but for the card that `head` steps reach."""
        tints = bytearray(CELLS)
        if path is not None:
            for place, cell in enumerate(cells_of(path)):
                shade = colour + PALE if layer == TRACED and place != head else colour
                tints[cell] = 8 * shade + ((path[place - 1] & DIRECTION) + 1 if place else ALONE)
        old = self.tints
        for cell in range(CELLS):
            if tints[cell] != old[layer + cell]:
                self._tint(cell, layer, tints[cell])

    def _tint(self, cell: int, layer: int, tint: int) -> None:
        tints = self.tints
        card = self.cards[cell]
        old = tints[cell] or tints[HINTED + cell] or tints[RESTING + cell]
        tints[layer + cell] = tint
        new = tints[cell] or tints[HINTED + cell] or tints[RESTING + cell]
        fill(card, new >> 3)
        if (new ^ old) & 7:
            layout, way = self.layout, (new & 7) - 1
            x, y = layout.corner_of(cell)
            move(card, x + layout.gutter * (way != RIGHT), y + layout.gutter * (way != DOWN))
            card.width = layout.pitch_x - layout.gutter * (way not in (LEFT, RIGHT))
            card.height = layout.pitch_y - layout.gutter * (way not in (UP, DOWN))
