"""Scraps of colour that flutter down beside a winner."""

from __future__ import annotations

from ..colours import GOLD, GREEN, LOOKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas

_SCRAPS = 24


class Confetti:
    def __init__(self, floor: int, ground: int, kept_clear: Box) -> None:
        """It falls as far as `floor` over a plain `ground`, and passes behind one box."""
        self._floor = floor
        self._ground = ground
        self._clear = kept_clear
        self.frame = self._drawn = 0

    def draw(self, canvas: Canvas) -> None:
        """Moves a third of the scraps on each frame, so that no key is kept waiting."""
        if canvas.still:
            return
        if self.frame != self._drawn:
            turn = self._drawn // 3
            for scrap in range(self._drawn % 3, _SCRAPS, 3):
                self._put(canvas, scrap, turn, self._ground)
                self._put(canvas, scrap, turn + 1, (LOOKS[:4] + (GOLD, GREEN))[scrap % 6])
            self._drawn += 1

    def _put(self, canvas: Canvas, scrap: int, turn: int, colour: int) -> None:
        gap = canvas.gap
        width, height, floor = gap + 1 + scrap % 2 * 2, gap + 1 + scrap % 3, self._floor - 3 * gap
        x = scrap * (canvas.width - 2 * gap) // _SCRAPS + (turn + scrap) % 2 * gap
        y = (scrap * 7 % 17 * floor // 17 + turn * gap * (3 + scrap % 4) * 2 // 3) % floor
        left, top, across, down = self._clear
        if not (left - width < x < left + across and top - height < y < top + down):
            canvas.begin(x, y, width, height, colour)
