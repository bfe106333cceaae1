"""Where everything on the table goes, worked out from the canvas's size.

A bar runs along the top, with pictures, a few words and the sum, and ends in the target card. The
grid lies below it, between the players' columns; on an upright page, those are below the grid.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board import Seats
    from ..canvas.canvas import Box, Canvas

_WIDEST_PITCH = 54  # a larger card would be too slow to repaint at each step


class TableLayout:
    def __init__(self, canvas: Canvas, sides: Seats, side: int, aids: bool, wide: bool) -> None:
        """With a `side` of 3 the grid has no rim.

        `aids` makes room for the number line, and `wide` for three digits on a card.
        """
        width, height, large = canvas.width, canvas.height, canvas.large
        self.side = side
        # A sign lies across the gutter between two cards, and the digits keep clear of it.
        self.sign = 13 if large else 7
        self.wall = wall = 3 if large else 2
        self.lid = lid = 3 if large else 1  # the wall above and below, where rows are scarce
        top = (42 if large else 21) + 5 * aids
        across = 64 if large else 38 if wide else 30
        upright = (74 if large else 38) + 4 * canvas.gap * aids
        self.pitch_y = min(
            (height - top - 2 * lid) // side, canvas.card * 7 // 5 if side == 5 else _WIDEST_PITCH
        )
        self.pitch_x = canvas.card + 4 * (wide and not large)
        if side == 3:
            self.pitch_x = min((width - (44 if large else 50) - 2 * wall) // side, self.pitch_y)
        spare = width - side * self.pitch_x - 2 * wall
        # Where there is room beside the grid, the target is an upright card there.
        tall = spare - across > (0 if not sides[0] else 21 if large else 15)
        left = 0 if sides[1] and not sides[0] else spare // 2 & ~1
        if tall:
            left = min(left, spare - across - 2 * large)
        down = upright if tall else top - 2
        below = max(top, down)
        self.x, self.y = left + wall, top + (height - top - side * self.pitch_y) // 2
        self.bar = (0, 0, width - across - 2, top)
        self.target = (width - across, 0, across, down)
        self.columns: tuple[Box, Box] = (
            (0, top, left, height - top),
            (width - spare + left, below, spare - left, height - below),
        )
        self.buttons: dict[int, Box] = {}  # by player
        if canvas.fingers:
            self.touch_lay_out(canvas, sides, top, upright)

    def touch_lay_out(self, canvas: Canvas, sides: Seats, top: int, tall: int) -> None:
        """For a page: the grid as large as it goes, and a big button on each child's side."""
        width, height, side = canvas.width, canvas.height, self.side
        if height > width:
            # In a short window the target lies flat, and leaves the grid its width.
            short = (height - tall - 94) // 5 * 500 < 86 * width
            across, tall = (68, top - 2) if short else (58, tall)
            pitch = min((width - 20) // side, (height - tall - 94) // side)
            spare = height - tall - side * pitch - 94
            y = min(spare // 4, 24) + 2
            self.target = (width - across - 4, y, across, tall)
            self.bar = (3, y + (tall - top) // 2, width - across - 8, top)
            self.y = y + tall + 7 + min(spare // 6, 16)
            floor = self.y + side * pitch + 7
            room = min(height - floor - 2, 170)
            floor += (height - floor - room) // 2
            columns = [(6 + n * (width // 2 - 3), floor, width // 2 - 9, room) for n in (0, 1)]
        else:
            pitch = min((height - top - 14) // side, (width - 156) // side)
            self.y = top + 5 + (height - top - 14 - side * pitch) // 2
            room = min((width - side * pitch) // 2 - 14, 104)
            x = (width - side * pitch) // 2 - 11 - room
            self.target = (width - x - (room + 64) // 2, 2, 64, tall)
            self.bar = (x, 1, self.target[0] - x - 2, top)
            columns = [(at, tall + 6, room, height - tall - 10) for at in (x, width - x - room)]
        self.pitch_x = self.pitch_y = pitch
        self.x = (width - side * pitch) // 2
        for n, players in enumerate(sides):
            x, y, across, down = columns[n]
            high = min(max(down * 2 // 5, 32 if len(players) > 1 else 36), 68) if players else 0
            stacked = height <= width and len(players) > 1
            if stacked:
                high = 34 * len(players)
            for place, player in enumerate(players):
                wide, each = (across, 34) if stacked else (across // len(players), high)
                at = (
                    (x, y + down - high + place * 34)
                    if stacked
                    else (x + place * wide, y + down - high)
                )
                self.buttons[player] = (at[0], at[1], wide, each)
            columns[n] = (x, y, across, down - high)
        self.columns = (columns[0], columns[1])


def without(boxes: list[Box], hole: Box) -> list[Box]:
    """What is left of them."""
    left = []
    for box in boxes:
        x, y, width, height = box
        x1, x2 = max(x, hole[0]), min(x + width, hole[0] + hole[2])
        y1, y2 = max(y, hole[1]), min(y + height, hole[1] + hole[3])
        if x1 >= x2 or y1 >= y2:
            left.append(box)
            continue
        left += [(x, y, width, y1 - y), (x, y2, width, y + height - y2)]
        left += [(x, y1, x1 - x, y2 - y1), (x2, y1, x + width - x2, y2 - y1)]
    return [box for box in left if box[2] and box[3]]
