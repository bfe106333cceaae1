"""Where the cards are. A spot is a card's column and row counted from the centre card's."""

from __future__ import annotations

from .keys import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Spot = tuple[int, int]

WAYS = {(0, -1): UP, (0, 1): DOWN, (-1, 0): LEFT, (1, 0): RIGHT}
_CENTRE = 12
_SIDE = 5
# In cards. A finger that only brushes a card has not stepped on it.
_FIRMLY = 0.38
_SIGN_REACH = 0.3


def spot_of(cell: int) -> Spot:
    return cell % _SIDE - 2, cell // _SIDE - 2


def way_to(start: Spot, end: Spot) -> int | None:
    return WAYS.get((end[0] - start[0], end[1] - start[1]))


class Cards:
    def __init__(self, layout: Any) -> None:
        self._size = (layout.width, layout.height)
        self._centre = x, y = layout.centre_of(_CENTRE)
        next_x, next_y = layout.centre_of(_CENTRE + _SIDE + 1)
        self._pitch = (next_x - x, next_y - y)
        self.rim: int = layout.side // 2

    def measure(self, x: float, y: float) -> tuple[float, float]:
        """From pixels to cards."""
        return self._along(0, x), self._along(1, y)

    def _along(self, axis: int, pixels: float) -> float:
        cards: float = (pixels - self._centre[axis]) / self._pitch[axis]
        # Where the grid ends at the screen's edge, a mouse can go no further than that.
        if not 1 <= pixels < self._size[axis] - 1:
            return max(abs(cards), self.rim + 0.6) * (1 if cards > 0 else -1)
        return cards

    def spot(self, x: float, y: float) -> Spot:
        """All that lies outside the maze counts as one more ring of cards."""
        ring = self.rim + 1
        return max(-ring, min(ring, round(x))), max(-ring, min(ring, round(y)))

    def inside(self, spot: Spot) -> Spot:
        """The nearest card."""
        return max(-self.rim, min(self.rim, spot[0])), max(-self.rim, min(self.rim, spot[1]))

    def firmly(self, x: float, y: float) -> bool:
        """Whether a place is clear of the gaps between cards."""
        return all(abs(at) > self.rim or abs(at - round(at)) < _FIRMLY for at in (x, y))

    def sign(self, spots: list[Spot], x: float, y: float) -> int | None:
        """The step, from 0, whose sign is there."""
        for step in range(len(spots) - 1):
            (x1, y1), (x2, y2) = spots[step], spots[step + 1]
            if max(abs((x1 + x2) / 2 - x), abs((y1 + y2) / 2 - y)) < _SIGN_REACH:
                return step
        return None
