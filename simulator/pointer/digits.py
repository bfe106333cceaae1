"""A number that is set a digit at a time: a game code, or the passcode."""

from __future__ import annotations

from .keys import DOWN, LEFT, P1, RIGHT, UP
from .touch import Touch, walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .touch import Keys


class OnDigits(Touch):
    """A tap on a digit or above it counts up, one below it down, and a drag rolls it."""

    def down(self, x: float, y: float) -> Keys:
        screen, layout = self.screen, self.layout
        digits = screen._digits
        self._digit = digit = digits[0]
        self._y, self._rolled = y, False
        self._in_footer = y > layout.height - 2 * layout.line
        away, place = min((abs(d.x + d.tile_width / 2 - x), n) for n, d in enumerate(digits))
        near = abs(digit.y + digit.tile_height / 2 - y) < digit.tile_height + layout.line
        self._on_digit = near and away < digits[1].x - digit.x and not self._in_footer
        return walk(screen._place, place, LEFT, RIGHT) if self._on_digit else ()

    def move(self, x: float, y: float) -> Keys:
        notch = self._digit.tile_height / 2
        notches = int((self._y - y) / notch) if self._on_digit else 0
        self._y -= notches * notch
        self._rolled = self._rolled or notches != 0
        return walk(0, notches, DOWN, UP)

    def up(self, x: float, y: float) -> Keys:
        yield from self.move(x, y)
        if self._in_footer:
            yield P1
        elif self._on_digit and not self._rolled:
            yield DOWN if y > self._digit.y + self._digit.tile_height else UP
