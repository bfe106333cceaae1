"""The register of pupils, and the teacher's page of their records."""

from __future__ import annotations

from .keys import DOWN, LEFT, P1, RIGHT, UP
from .touch import Swipe, walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .touch import Keys

_A_PAGE = 10


class OnRegister(Swipe):
    """A tap picks a pupil. A swipe, or a tap on the heading, shows the next ten."""

    def tap(self, x: float, y: float) -> Keys:
        cards = self.screen.view
        for pupil in list(cards.cards):
            left, top, width, height = cards.box_of(pupil)
            if -1 <= x - left <= width + 1 and -1 <= y - top <= height + 1:
                return walk(self.screen.chosen, pupil, LEFT, RIGHT) + [P1]
        return self.swipe(1) if y < cards.top else ()

    def swipe(self, by: int) -> Keys:
        screen = self.screen
        pages = (screen.class_size + _A_PAGE - 1) // _A_PAGE
        page = ((max(screen.view.cards) - 1) // _A_PAGE + by) % pages
        return walk(screen.chosen, page * _A_PAGE + 1, LEFT, RIGHT) if pages > 1 else ()


class OnRecords(Swipe):
    """The footer's left leaves, and any other tap turns the page."""

    def tap(self, x: float, y: float) -> Keys:
        layout = self.layout
        return (P1 if y > layout.height - 1.5 * layout.line and x < layout.width / 2 else DOWN,)

    def swipe(self, by: int) -> Keys:
        return (DOWN if by > 0 else UP,)
