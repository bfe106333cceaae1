"""Finds out who plays, and has the pages behind the teacher's passcode."""

from __future__ import annotations

from mathmaze_core.play.modes import ROBOT_RIVAL, WHOLE_CLASS
from mathmaze_core.pupils.handout import untitled
from mathmaze_core.pupils.ids import UNTITLED
from mathmaze_core.pupils.life import MOST_PUPILS, SEATS_TAG

from ..records.classes import Classes
from ..records.seated import handouts_on
from ..scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from mathmaze_core.pupils.handout import Handout

    from ..scene import Shared
    from ..screen import ScreenName


class Classroom(Scene):
    folders = ("teacher",)
    wanted: ScreenName = "teacher.register"  # once it is known which class is meant

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self.classes = Classes(shared.board, self.memory)
        self.passing: dict[str, Any] = self.settings.passing
        # A browser holds many classes, and a link may say which it is for.
        handed = self.classes.handed
        mark: Any = self.passing.get("class")
        self.handed = [one for one in handed if one.mark == mark] or handed
        self.handout: Handout | None = None  # the class that is meant

    def enter(self, name: ScreenName) -> ScreenName:
        if name == "teacher.new":
            if self.shared.mode.has(WHOLE_CLASS):
                return self._begin_game()
            return "teacher.full" if self.trouble() else self.which_class("teacher.register")
        if name == "teacher.saved":
            known = self.handed[0].seats(self._known(self.handed[0])) if self.handed else None
            return "round.saved" if known == self.memory.get(SEATS_TAG) else "teacher.same"
        if name == "teacher.register" and self.handout:
            known = self._known(self.handout)[: self.children()]
            if known or not self.numbers():
                return self.seat_and_begin(known)
            if self.classes.offers_stars(self.handout) and self.handed:
                return "teacher.gift"
        return name

    def which_class(self, wanted: ScreenName) -> ScreenName:
        self.wanted, self.handout = wanted, (self.handed or [untitled(0)])[0]
        others = wanted == "teacher.clear" and self.handed and self.classes.others()
        return "teacher.which" if self.handed[1:] or others else wanted

    def trouble(self) -> str:
        """The text that says why answers may not be kept, if there is a reason."""
        if self.memory.store.trouble == "full" or self.classes.is_full():
            return "full"
        missing = self.memory.handed and not [one for one in self.handed if one.mark != UNTITLED]
        return "bad_class" if missing and not handouts_on(self.shared.board) else ""

    def children(self) -> int:
        """How many will play."""
        return self.settings.players() - self.shared.mode.has(ROBOT_RIVAL)

    def numbers(self) -> list[int]:
        """Who is in the register. With no class, that is whoever `--pupils` named."""
        if self.handout and self.handed:
            return self.handout.numbers()
        return sorted(self.passing.get("named") or ())

    def seat_and_begin(self, numbers: bytes) -> ScreenName:
        if self.handout and any(numbers):
            titled = self.handout.mark != UNTITLED
            self.shared.seats = (self.handout if titled else untitled(MOST_PUPILS)).seats(numbers)
        return self._begin_game()

    def give_stars(self, number: int) -> ScreenName:
        """The guest's, who keeps them if that is the number."""
        if self.handout:
            self.classes.give_stars(self.handout, number)
        return "teacher.register"

    def _known(self, handout: Handout) -> bytes:
        """Those who need not be asked: whom `--pupils` names, or the child of a homework link."""
        numbers, given = handout.numbers(), self.passing.get("pupils") or ()
        if handout.mark == UNTITLED or (given and all([number in numbers for number in given])):
            return bytes(given)
        return bytes(numbers) if len(numbers) == 1 and not given else b""

    def _begin_game(self) -> ScreenName:
        return self.shared.mode.scene + ".new"  # type: ignore[return-value]


SCENE = Classroom
