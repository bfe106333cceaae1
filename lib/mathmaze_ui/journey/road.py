"""A world's road, which winds up the screen in three laps. A place is a distance along it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..layout import Layout

# Each as its lap times 100, plus how many hundredths of the lap come before it.
STONES = (8, 34, 60, 86, 120, 148, 176, 213, 239, 265)
VIEW_PLACES = (21, 47, 73, 134, 162, 190, 226, 252)
GOAL = 290


class Road:
    def __init__(self, layout: Layout) -> None:
        large = layout.art == "large"
        self.top = layout.line + layout.gap  # of the ground
        self.width = 16 if large else 9
        self.left = self.width - 1
        self.span = layout.width - 2 * self.left
        # Of the road's upper edge, on the lowest lap. The stones hang down from that edge.
        self.bottom = layout.height - (35 if large else 20)
        self.rise = (layout.height - self.top - layout.gap) // 3

    def distance(self, mark: int) -> int:
        return mark // 100 * (self.span + self.rise) + mark % 100 * self.span // 100

    # These two allocate nothing, since the figure walks while no key is pressed.

    def x_at(self, distance: int) -> int:
        lap = max(0, distance) // (self.span + self.rise)
        along = min(distance - lap * (self.span + self.rise), self.span)
        return self.left + (self.span - along if lap == 1 else along)

    def y_at(self, distance: int) -> int:
        lap = max(0, distance) // (self.span + self.rise)
        climbed = max(0, distance - lap * (self.span + self.rise) - self.span)
        return self.bottom - lap * self.rise - climbed
