"""The game's name on eight cards, with a path through them. The letters hop in turn."""

from __future__ import annotations

from ..colours import BLACK, GOLD, GREEN, LOOKS, PURPLE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas

LETTERS = 8
_COLOURS = (LOOKS[0], LOOKS[0], WHITE, WHITE, WHITE, GOLD, GREEN, LOOKS[1])
_PATH = (0, 1, 5, 6, 7)


class Logo:
    def __init__(self, canvas: Canvas, room: int) -> None:
        """As large as fits above `room`: in two rows, or else in one."""
        self._first, self._across, self._gap = 0, 4, canvas.gap
        if 2 * (canvas.size_of("menus.logo")[0] + 2 * canvas.gap) > room:
            self._first = LETTERS
        size = canvas.size_of("menus.logo", self._first)[0]
        if 2 * (size + 2 * canvas.gap) > room:
            self._across, self._gap = LETTERS, 1
        self._pitch = pitch = size + 2 * self._gap
        self._left = (canvas.width - self._across * pitch) // 2
        self._top = (room - LETTERS // self._across * pitch + 1) // 2

    def _corner(self, place: int) -> tuple[int, int]:
        row, column = divmod(place, self._across)
        return self._left + column * self._pitch, self._top + row * self._pitch

    def draw(self, canvas: Canvas, hopping: int) -> None:
        gap, pitch = self._gap, self._pitch
        for place in range(LETTERS):
            x, y = self._corner(place)
            hops = place == hopping
            if canvas.patch((x, y, pitch, pitch), BLACK, hops):
                top = y if hops else y + gap
                canvas.picture("menus.logo", self._first + place, x + gap, top, _COLOURS[place])
                if self._across < LETTERS:
                    self._draw_signs(canvas, place)

    def _draw_signs(self, canvas: Canvas, place: int) -> None:
        inset = self._pitch - canvas.size_of("signs")[0] + 1
        for step in range(len(_PATH) - 1):
            if place in _PATH[step : step + 2]:
                one, other = self._corner(_PATH[step]), self._corner(_PATH[step + 1])
                x, y = (one[0] + other[0] + inset) // 2, (one[1] + other[1] + inset) // 2
                canvas.picture("signs", step & 1, x, y, PURPLE)
