"""Puts the numbers on the cards, and takes them off."""

from __future__ import annotations

from ..colours import PURPLE
from .grid import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .grid import GridView


def deal(view: GridView, cell: int, grid: bytes) -> None:
    """Lays one card of a grid, face down."""
    layout, number = view.layout, grid[cell]
    if grid != view.numbers:
        view.numbers, view.sheets = grid, {}
    page = 0 if number > 10 else 1 + (number > 5)
    if page not in view.sheets:
        kind = "dots" if layout.aids else "wide" if max(grid) > 9 else "cards"
        view.sheets[page] = view.atlas.load(kind + str(layout.side), page)
    sheet = view.sheets[page]
    x, y = layout.centre_of(cell)
    back = sheet.sprite(PURPLE, x - sheet.width + 1, y - sheet.height // 2, BACK, 2)
    back[1] = BACK + 1
    view.put(cell, back)


def gather(view: GridView) -> list[int]:
    """Takes away what `deal` laid, and returns those cells. Other pictures stay."""
    bitmaps = [sheet.bitmap for sheet in view.sheets.values()]
    cells = [cell for cell in view.digits if view.digits[cell].bitmap in bitmaps]
    for cell in cells:
        view.group.remove(view.digits.pop(cell))
    return cells
