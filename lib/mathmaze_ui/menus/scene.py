"""The menus share little, so each screen's code comes and goes with it, but for the title's."""

from __future__ import annotations

from ..scene import Scene
from .title import Title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName


class Menus(Scene):
    folders = ("menus",)
    at_hand = (Title,)

    def enter(self, name: ScreenName) -> ScreenName:
        mode = self.shared.mode
        if name == "menus.new":
            replaces = mode.scene == "round" and self.memory.has_game()
            return "menus.replace" if replaces else self.new_game(mode)
        if name == "menus.saved":
            # In a class, the children at the buttons may not be the saved game's.
            return "teacher.saved" if self.has_class() else "round.saved"
        if name == "menus.title":
            self._forget_the_players()
        return name

    def _forget_the_players(self) -> None:
        """The next children get nothing that was the last ones': seats, mode or the lock's key."""
        settings, passing = self.settings, self.settings.passing
        settings.unlocked = False
        if "mode" in settings.this_game:
            settings.this_game.clear()
        given = passing.get("pupils")
        # One pupil with no class is a child at home.
        if self.shared.seats and given and (self.has_class() or given[1:]):  # type: ignore[index]
            passing["named"] = passing.pop("pupils")
        self.shared.seats = b""


SCENE = Menus
