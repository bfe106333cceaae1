"""A scene with a game at the table. What happened goes to the screen, and to the save."""

from __future__ import annotations

from mathmaze_core.play.actions import KEEP, NEW_PHASE
from mathmaze_core.ticks import since

from ..keys import NO_KEY
from ..scene import Scene
from ..screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.referee import Referee

    from ..screen import ScreenName
    from ..views.table import Table

_TAP_MS = 150  # a shorter press does not hold a verdict


class InGame(Screen):
    """A screen that the Referee's news goes to."""

    in_game = True

    def show(self, happened: int) -> None:
        """Something happened within this screen's phase."""


class TableScene(Scene):
    folders: tuple[str, ...] = ("round",)
    referee: Referee
    table: Table
    playing = False
    home: ScreenName = "menus.title"  # where leaving the game leads
    code_name = "code"  # the text that names `game.code`
    level = 0  # the last that was shown
    # How many signs their lesson shows, once it is asked for, and whether a game waits for it.
    sign_lesson = (0, False)
    news = 0  # what has happened, and is yet to be remembered

    def look_of(self, player: int) -> int:
        return self.table.seats[player].look if self.table.seats else 0

    def pause_choices(self) -> list[str]:
        """The pause knows these, and "sound"; any other goes to `chose`."""
        return ["hint"] * self.referee.game.has_hint() + ["go_on", "answer", "leave", "sound"]

    def chose(self, name: str) -> ScreenName | None:
        return None

    def is_due(self, now: int) -> bool:
        return self.playing and self.referee.is_due(now)

    def tick(self, screen: Screen) -> ScreenName | None:
        if not self.playing:
            return None
        keys = self.shared.keys
        self.referee.held = keys.held() != NO_KEY and since(screen.now, keys.held_since) > _TAP_MS
        return self.follow(self.referee.tick(screen.now), screen)

    def follow(self, happened: int, screen: Screen) -> ScreenName | None:
        self.news |= happened
        if happened & NEW_PHASE:
            return self.screen_name()
        if happened and isinstance(screen, InGame):
            screen.show(happened)
        return None

    def remember(self) -> None:
        news = self.news
        self.news = 0
        if news and self.markbook:
            self.markbook.follow(news, self.referee.game)
        if news & KEEP:
            self.keep()

    def keep(self) -> None:
        """Puts the game itself into the memory, so that it outlives a power cut."""

    def screen_name(self) -> ScreenName:
        return "round." + self.referee.phase  # type: ignore[return-value]
