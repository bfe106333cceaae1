"""Scraps of colour that flutter down behind a winner."""

from __future__ import annotations

import displayio

from ..colours import GOLD, GREEN
from .shapes import block, move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..layout import Layout

_SCRAPS = 24
_SCRAP_COLOURS = (0, 1, 2, 3, GOLD, GREEN)


class Confetti:
    def __init__(self, layout: Layout, floor: int = 0) -> None:
        """It falls as far as `floor`, or down the whole screen.

        Add it to a screen before that is first painted: on a rotated display, shapes that join
        later repaint all that lies between them and their mirror image.
        """
        self._floor = (floor or layout.height) - 3 * layout.gap
        self._layout = layout
        self._frame = 0
        self.group = displayio.Group()
        size = layout.gap + 1
        self._scraps = [
            block(_SCRAP_COLOURS[n % 6], *self._place(n), size + n % 2 * 2, size + n % 3)
            for n in range(_SCRAPS)
        ]
        for scrap in self._scraps:
            self.group.append(scrap)

    def _place(self, scrap: int) -> tuple[int, int]:
        layout, turn = self._layout, self._frame // 3
        x = scrap * layout.width // _SCRAPS + (turn + scrap) % 2 * layout.gap
        speed = layout.gap * (3 + scrap % 4)
        return x, (scrap * 7 % 17 * self._floor // 17 + turn * speed * 2 // 3) % self._floor

    def fall(self) -> None:
        """Moves a third of them, so that a frame never keeps a key waiting."""
        self._frame += 1
        for scrap in range(self._frame % 3, _SCRAPS, 3):
            move(self._scraps[scrap], *self._place(scrap))
