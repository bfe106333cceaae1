"""Makes the parts of a table. This code runs once a game, so it leaves the heap afterwards."""

from __future__ import annotations

import displayio

from mathmaze_core.maze.grid import CELLS, CENTRE, on_edge

from .. import marks
from ..colours import BLACK, FRAME, GREY, PAPER, PURPLE, WHITE
from .grid import ALONE, RESTING, GridView
from .path import Signs
from .shapes import block
from .strip import Strip
from .target import TargetView
from .text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from vectorio import Rectangle

    from ..kit import Kit
    from ..layout import Layout
    from .bar import Bar

_LONGEST_SUM = 20  # an empty place costs as much to paint as a digit


def lay_out(
    kit: Kit, layout: Layout, bar: Bar
) -> tuple[GridView, Signs, Signs, TargetView, displayio.Group, displayio.Group]:
    """The grid, a hint's signs, a path's, the target, the ways out, and the group of them all."""
    _furnish(bar, kit, layout)
    signs, ways_out = kit.atlas.load("signs"), displayio.Group()
    views = (_grid(kit, layout), Signs(layout, signs), Signs(layout, signs), _target(kit, layout))
    group = _grouped([view.group for view in views] + [bar.group, ways_out])
    return views + (ways_out, group)


def _grouped(parts: Sequence[displayio.Group | displayio.TileGrid | Rectangle]) -> displayio.Group:
    group = displayio.Group()
    for part in parts:
        group.append(part)
    return group


def _grid(kit: Kit, layout: Layout) -> GridView:
    view = GridView()
    view.atlas, view.layout = kit.atlas, layout
    view.digits, view.cards, view.sheets = [None] * CELLS, {}, {}
    view.tints = bytearray(RESTING) + bytes([8 * PAPER + ALONE]) * CELLS
    gutter, margin, thick = layout.gutter, layout.margin, layout.gutter - 1
    x, y = layout.grid_x - margin, layout.grid_y - margin
    width = layout.side * layout.pitch_x - gutter + 2 * margin
    height = layout.side * layout.pitch_y - gutter + 2 * margin
    view.wall = (
        block(FRAME, x, y, width, thick),
        block(FRAME, x, y + height - thick, width, thick),
        block(FRAME, x, y, thick, height),
        block(FRAME, x + width - thick, y, thick, height),
    )
    view.group = _grouped(view.wall)
    x, y = layout.corner_of(CENTRE)
    width, height = layout.pitch_x - gutter, layout.pitch_y - gutter
    view.group.append(block(PURPLE, x + 1, y + 1, width + 2 * thick, height + 2 * thick))
    for cell in range(CELLS):
        if layout.side == 5 or not on_edge(cell):
            x, y = layout.corner_of(cell)
            view.cards[cell] = block(PAPER, x + gutter, y + gutter, width, height)
            view.cards[cell].hidden = True  # until it is dealt
            view.group.append(view.cards[cell])
    view.faces = displayio.Group()
    view.group.append(view.faces)
    return view


def _target(kit: Kit, layout: Layout) -> TargetView:
    view = TargetView()
    view.kit, view.layout = kit, layout
    width, height, corner = layout.target_width, layout.target_height, layout.gap - 1
    view.card = (
        block(BLACK, corner, 0, width - 2 * corner, corner),
        block(BLACK, 0, corner, width, height - 2 * corner),
        block(BLACK, corner, height - corner, width - 2 * corner, corner),
    )
    view.group = _grouped(view.card)
    view.group.x = layout.width - width
    view._face = displayio.Group()
    view.group.append(view._face)
    return view


def _furnish(bar: Bar, kit: Kit, layout: Layout) -> None:
    bar.kit, bar.layout = kit, layout
    bar.width = width = layout.width - layout.target_width - 2
    digits, y = kit.atlas.load("strip"), layout.line + layout.gap - 1
    bar.words = Text(kit, WHITE, 0, 0)
    bar.sum = Strip(digits, WHITE, 1, y, min(width // digits.width, _LONGEST_SUM))
    bar.note = Strip(digits, GREY, 1, y, 7)
    sheet = kit.atlas.load("clock")
    bar.clock = sheet.sprite(WHITE, width - sheet.width + 1, 0)
    bar.ground = block(BLACK, 0, 0, width, layout.bar_height - 1)
    bar.ground.hidden = bar.clock.hidden = True
    # A gap after the second, since they come in pairs: a key, and what it does.
    places = [1 + n * (layout.mark + 1) + n // 2 * 2 * layout.gap for n in range(4)]
    bar.marks = [kit.marks.sprite(WHITE, x, 0, marks.BLANK) for x in places]
    bar.pictures = _grouped(bar.marks)
    bar.group = _grouped(
        (bar.ground, bar.words.group, bar.sum.sprite, bar.note.sprite, bar.pictures, bar.clock)
    )
