"""The target card. It has a minus badge for each subtraction that it demands."""

from __future__ import annotations

import displayio

from .. import marks
from ..colours import BLACK, GOLD, GREEN, PALE, RED, WHITE
from .shapes import block
from .strip import Strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.game import Game

    from ..atlas import Sheet
    from ..kit import Kit

# The card's colour and its digits', for a plain, a green and a red card.
_COLOURS = ((PALE + 4, BLACK), (GREEN, BLACK), (RED, WHITE))


class TargetView:
    def __init__(self, kit: Kit, badges: Sheet) -> None:
        self._layout = kit.layout
        self._digits = kit.big_digits
        self._badges = badges
        self._shown: tuple[str, int | None] = ("", None)
        self.group = displayio.Group(x=kit.layout.target_x)

    def count(self, number: int) -> None:
        """The countdown, with no card behind it so that it cannot pass for a target."""
        self._draw(str(number), None)

    def show(self, game: Game) -> None:
        self._draw("?" if game.rules.free else str(game.dealer.target), game.dealer.card)

    def guess(self, total: int | None) -> None:
        """The bar shows a guess that is too long for the card."""
        self._draw("?" if total is None or total > 99 else str(total), 0)

    def _draw(self, text: str, card: int | None) -> None:
        if (text, card) == self._shown:
            return
        self._shown = (text, card)
        layout, digits, badge = self._layout, self._digits, self._badges.width
        width, height, gap = layout.target_width, layout.target_height, layout.gap
        face = displayio.Group()
        colour, ink = (BLACK, GOLD) if card is None else _COLOURS[card]
        if card is not None:
            face.append(block(colour, gap - 1, 0, width - 2 * gap + 2, gap - 1))
            face.append(block(colour, 0, gap - 1, width, height - 2 * gap + 2))
            face.append(block(colour, gap - 1, height - gap + 1, width - 2 * gap + 2, gap - 1))
        badges = card or 0
        room = badge + gap if badges else 0
        tall = layout.tall_target
        x = (width - (0 if tall else room) - len(text) * digits.width) // 2
        y = (height - (room if tall else 0) - digits.height) // 2
        number = Strip(digits, ink, x, y, len(text))
        number.show(text)
        face.append(number.sprite)
        for place in range(badges):
            along = place * (badge + gap) - (badges * (badge + gap) - gap) // 2
            if tall:
                x, top = width // 2 + along, y + digits.height + gap
            else:
                x, top = width - room, height // 2 + along
            face.append(self._badges.sprite(WHITE, x, top, marks.MINUS))
        if len(self.group):
            self.group.pop()
        self.group.append(face)
