"""Where everything goes, worked out from the screen's size.

A bar runs along the top, with the answer clock, a message and the sum, and ends in the target
card. The grid fills the height below it, between the players' seats.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Seats


class Layout:
    def __init__(self, width: int, height: int, seats: Seats) -> None:
        self.width = width
        self.height = height
        large = min(width, height) >= 240
        self.art = "large" if large else "small"
        self.gap = gap = 3 if large else 2
        self.line = 19 if large else 11  # the height of a line of text
        self.mark = 18 if large else 11  # the size of a small picture
        self.clock_height = gap + large
        self.bar_height = self.clock_height + 2 * self.line
        self.margin = margin = 7 if large else 3  # around the cards, for the wall

        seat = self.mark + 2 * gap - 2
        room = min(height - self.bar_height, width - 2 * seat)
        self.pitch = (room - 2 * margin + gap) // 5
        self.card = self.pitch - gap
        self.grid_size = 5 * self.pitch - gap
        self.grid_y = self.bar_height + (height - self.bar_height - self.grid_size) // 2

        self.target_width = 62 if large else 34
        spare = width - self.grid_size - 2 * margin
        # Where there is room beside the grid, the target is an upright card there.
        self.tall_target = spare >= self.target_width + seat
        self.target_height = self.target_width * 9 // 8 if self.tall_target else self.bar_height - 3
        self.target_x = width - self.target_width
        self.left_width = spare // 2 if seats[0] else gap - 1
        if self.tall_target:
            self.left_width = min(self.left_width, spare - self.target_width - gap)
        self.right_width = spare - self.left_width
        self.grid_x = self.left_width + margin

    def centre_of(self, cell: int) -> tuple[int, int]:
        half = self.card // 2
        pitch = self.pitch
        return self.grid_x + cell % 5 * pitch + half, self.grid_y + cell // 5 * pitch + half
