"""The game's colours. A colour is its place in one palette, so shapes can share that.

The background is black because pixels that nothing covers cost a quarter as much to paint.
"""

from __future__ import annotations

from displayio import Palette

# Colours 0 to 3 are the players', 4 is the robot's, and PALE further on is each one's tint.
ROBOT = 4
PALE = 5
WHITE = 10
BLACK = 11
GREY = 12
WALL = 13
PURPLE = 14
GOLD = 15
GREEN = 16
RED = 17
# The cards and the wall around them, which a table may colour as it likes.
PAPER = 18
FRAME = 19
RGB = (
    0x40B8FF, 0xFF9020, 0xFF88D8, 0x40F0C8, 0xA8A8E8,
    0xA8DCFF, 0xFFCC98, 0xFFC4EC, 0xA0F8DC, 0xD0D0F8,
    0xFFFFFF, 0x000000, 0x9098B0, 0x404878, 0x8050E0, 0xFFD020, 0x90F070, 0xC81828,
    0xFFFFFF, 0x404878,
)  # fmt: skip


def _tinted(rgb: int) -> Palette:
    palette = Palette(4)
    palette.make_transparent(0)
    palette[1] = rgb
    palette[3] = RGB[WHITE]
    return palette


SHAPES = Palette(len(RGB))
for _colour, _rgb in enumerate(RGB):
    SHAPES[_colour] = _rgb
# For pictures: clear, the colour, black and white. Made now, as each made later would split the
# free heap for good. The pale colours and the table's are only ever shapes.
TINTED = {colour: _tinted(RGB[colour]) for colour in range(PAPER) if not PALE <= colour < WHITE}
