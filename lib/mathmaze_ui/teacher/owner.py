"""The register once more, to pick who gets the guest's stars."""

from __future__ import annotations

from .. import marks
from ..colours import GOLD
from .register import Register

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName


class Owner(Register):
    phase = "gift"

    def question(self) -> tuple[int, int, str]:
        return marks.CARD, GOLD, "whose_stars"

    def take(self, pupil: int) -> ScreenName | None:
        return self._scene.give_stars(pupil)

    def menu(self) -> ScreenName | None:
        return "teacher.gift"


SCREEN = Owner
