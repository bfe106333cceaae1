"""A world's road, which winds up the screen in laps. A place is a distance along it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas

# Ten stones, the goal and then the scenery, each as its lap times 100, plus how many hundredths of
# the lap come before it.
_WIDE = (18, 42, 66, 90, 120, 148, 176, 213, 239, 265, 290, 5, 30, 54, 78, 134, 162, 190, 226, 252)
_UPRIGHT = (
    30, 72, 128, 170, 228, 272, 332, 372, 420, 455, 488, 8, 51, 149, 190, 250, 292, 352, 390, 437,
)  # fmt: skip
GOAL = 10


class Road:
    def __init__(self, canvas: Canvas) -> None:
        upright = canvas.height * 2 > canvas.width * 3
        self.laps = 5 if upright else 3
        self.top = canvas.line + canvas.gap  # of the ground
        self.width = 16 if canvas.large else 9
        self.left = self.width - 1
        self.span = canvas.width - 2 * self.left
        # Of the road's upper edge, on the lowest lap. The stones hang down from that edge.
        self.bottom = canvas.height - (35 if canvas.large else 20)
        self.rise = (canvas.height - self.top - canvas.gap) // self.laps
        if canvas.fingers:
            self.bottom -= max(0, self.rise - 72) // 2
        self.places = [
            mark // 100 * (self.span + self.rise) + mark % 100 * self.span // 100
            for mark in (_UPRIGHT if upright else _WIDE)
        ]

    def lap_at(self, place: int) -> int:
        """The odd ones run from right to left."""
        return max(0, place) // (self.span + self.rise)

    def point(self, place: int) -> tuple[int, int]:
        lap = self.lap_at(place)
        gone = place - lap * (self.span + self.rise)
        along = min(gone, self.span)
        x = self.left + (self.span - along if lap & 1 else along)
        return x, self.bottom - lap * self.rise - (gone - along)

    def stretches(self) -> list[Box]:
        left, wide = self.left - self.width // 2, self.width
        boxes = []
        for lap in range(self.laps):
            x, y, end = left if lap else 0, self.bottom - lap * self.rise, left + self.span + wide
            if lap == self.laps - 1:
                end = self.point(self.places[GOAL])[0]
            boxes.append((x, y, end - x, wide))
            if lap:
                boxes.append((left + self.span * (lap & 1), y + wide, wide, self.rise - wide))
        return boxes
