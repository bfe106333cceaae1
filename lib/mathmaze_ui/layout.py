"""Where everything goes, worked out from the screen's size.

A bar runs along the top, with pictures, a few words and the sum, and ends in the target card. The
grid fills the height below it, between the players' seats.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Seats

# A larger card would be too slow to repaint at each step.
_WIDEST_PITCH = 54


class Layout:
    def __init__(
        self, width: int, height: int, seats: Seats, side: int = 5, aids: bool = False
    ) -> None:
        """With a `side` of 3 the grid has no rim. `aids` makes room for the number line."""
        self.width = width
        self.height = height
        self.side = side
        self.aids = aids
        large = min(width, height) >= 240
        self.art = "large" if large else "small"
        self.gap = gap = 3 if large else 2
        self.line = 19 if large else 11  # the height of a line of text
        self.mark = 18 if large else 11  # the size of a small picture
        # A sign lies across the gutter between two cards. The digits are drawn to clear it.
        self.sign = 13 if large else 7
        self.gutter = gutter = 5 if large else 3
        self.margin = margin = 5 if large else 2  # around the cards, for the wall
        self.bar_height = top = (42 if large else 22) + 5 * aids

        rim = 2 * margin - gutter
        self.pitch_y = min((height - top - rim) // side, _WIDEST_PITCH)
        self.pitch_x = min((width - (44 if large else 49) - rim) // side, self.pitch_y + 1 + aids)
        self.grid_y = top + (height - top - side * self.pitch_y + gutter) // 2
        spare = width - side * self.pitch_x - rim

        self.target_width = across = 64 if large else 32
        # Where there is room beside the grid, the target is an upright card there.
        tall = spare - across > (0 if not seats[0] else 21 if large else 15)
        self.target_height = down = across * 9 // 8 + 2 + 4 * gap * aids if tall else top - 2
        left = 0 if seats[1] and not seats[0] else spare // 2
        if tall:
            left = min(left, spare - across - 1)
        self.grid_x = left + margin
        below = max(top, down + 1)
        # The free boxes left and right of the grid, as x, y, width and height.
        self.columns = (
            (0, top, left, height - top),
            (width - spare + left, below, spare - left, height - below),
        )

    def centre_of(self, cell: int) -> tuple[int, int]:
        x, y = self.corner_of(cell)
        return x + (self.pitch_x + self.gutter) // 2, y + (self.pitch_y + self.gutter) // 2

    def corner_of(self, cell: int) -> tuple[int, int]:
        """The top left of the gutters that meet above and left of a card."""
        rim = (5 - self.side) // 2
        return (
            self.grid_x + (cell % 5 - rim) * self.pitch_x - self.gutter,
            self.grid_y + (cell // 5 - rim) * self.pitch_y - self.gutter,
        )

    def beside(self, cell: int, way: int) -> tuple[int, int]:
        """The middle of the gutter on that side of a card."""
        x, y = self.corner_of(cell)
        half = self.gutter // 2
        if way < 2:
            return self.centre_of(cell)[0], y + half + way * self.pitch_y
        return x + half + (way - 2) * self.pitch_x, self.centre_of(cell)[1]
