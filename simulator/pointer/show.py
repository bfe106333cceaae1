"""The mode for the projector."""

from __future__ import annotations

from .answer import Answer
from .cards import Cards
from .drag import OnCards
from .keys import LEFT, P1, RIGHT, UP
from .touch import Swipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .touch import Keys

# For each of the small pictures beside the grid.
_CUES = (LEFT, RIGHT, RIGHT, UP, UP)


def is_on_centre(screen: Any, x: float, y: float) -> bool:
    cards = Cards(screen.table.layout)
    return cards.spot(*cards.measure(x, y)) == (0, 0)


class _Volunteer(Answer):
    def call(self) -> Keys:
        return (UP,) if self._game.answering is None else ()


class OnOwnWay(OnCards):
    """From the centre card, a child traces a way of their own."""

    def __init__(self, app: Any) -> None:
        super().__init__(app)
        self._answer = _Volunteer(self._game)


class OnWays(Swipe):
    """A tap uncovers the next way. A swipe, or a tap on an arrow, turns the rounds."""

    takes_double = True

    def tap(self, x: float, y: float) -> Keys:
        cues, half = self.screen.cues, self.layout.mark / 2
        away, key = min(
            (max(abs(cues[place].x + half - x), abs(cues[place].y + half - y)), key)
            for place, key in enumerate(_CUES)
        )
        return (key if away < 2 * half else P1,)

    def swipe(self, by: int) -> Keys:
        return (RIGHT if by > 0 else LEFT,)
