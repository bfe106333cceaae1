"""The target card. It has a badge for each subtraction that it demands, filled as one is made."""

from __future__ import annotations

from .. import marks
from ..colours import BLACK, GOLD, GREEN, PALE, PURPLE, RED, ROBOT, WHITE
from .shapes import fill, picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import Group, TileGrid
    from vectorio import Rectangle

    from ..kit import Kit
    from ..layout import Layout


class TargetView:
    """`laying` gives it its parts."""

    kit: Kit
    layout: Layout
    group: Group
    card: tuple[Rectangle, ...]
    _face: Group
    number: int | None = None
    badges: Sequence[TileGrid] = ()
    _shown: tuple[int | None, int, bool] | None = None

    def show(self, number: int | None, card: int, counting: bool = False) -> None:
        """With no number it asks for one. `counting` shows that up and down change it."""
        if self._shown == (number, card, counting):
            return
        self._clear((PALE + ROBOT, GREEN, RED)[card])
        self._shown, self.number = (number, card, counting), number
        kit, layout = self.kit, self.layout
        width, height, size = layout.target_width, layout.target_height, layout.mark
        ink, load = WHITE if card == 2 else BLACK, kit.atlas.load
        text = ":" if number is None else str(number)  # the page after the 9 is a question mark
        name = "numeral" if len(text) < 3 else "thin_numeral"
        digits = [load(name, code - 48) for code in text.encode()]
        dots = load("ten", number) if layout.aids and number and number <= 10 else None
        count, tall = card + counting, height > width
        room = size + 1 if count else 0
        across = width - (0 if tall else room)
        down = digits[0].height + (dots.height + 1 if dots else 0)
        y = (height - (room if tall else 0) - down) // 2
        for place, digit in enumerate(digits):
            x = (across + (2 * place - len(text)) * digit.width + 1) // 2
            self._face.append(digit.sprite(ink, x, y))
        if dots:
            self._face.append(dots.sprite(ink, (across - dots.width) // 2, y + down - dots.height))
        badges = []
        for place in range(count):
            along = place * (size + 1) - count * (size + 1) // 2 + 1
            x = width // 2 + along if tall else width - room
            top = y + down + layout.gap if tall else height // 2 + along
            mark = marks.UP_AND_DOWN if counting else marks.EMPTY_BADGE
            badges.append(kit.marks.sprite(ink, x, top, mark))
            self._face.append(badges[-1])
        self.badges = badges[:card]
        self._ink, self._filled = ink, 0

    def fill(self, minuses: int) -> None:
        self._filled = minuses
        for place, badge in enumerate(self.badges):
            if place < minuses:
                picture(badge, marks.BADGE, PURPLE)
            else:
                picture(badge, marks.EMPTY_BADGE, self._ink)

    def point_at_empty(self, lit: bool) -> None:
        for badge in self.badges[self._filled :]:
            picture(badge, marks.MISSING if lit else marks.EMPTY_BADGE, GOLD if lit else self._ink)

    def cover(self, colour: int, name: str, page: int = 0) -> None:
        """A picture in the number's place, on a card of that colour."""
        self._clear(colour)
        layout, sheet = self.layout, self.kit.atlas.load(name, page)
        x, y = (layout.target_width - sheet.width) // 2, (layout.target_height - sheet.height) // 2
        self._face.append(sheet.sprite(GOLD, x, y))

    def _clear(self, colour: int) -> None:
        self._shown = self.number = None
        self.badges = ()
        while len(self._face):
            self._face.pop()
        for part in self.card:
            fill(part, colour)
