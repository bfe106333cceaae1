"""A game at the table: its Referee and its views. What happened goes to the screen and the save."""

from __future__ import annotations

from mathmaze_core.play.actions import KEEP, NEW_PHASE, WOUND_IN
from mathmaze_core.ticks import since

from ..board import HEAP_TO_SPARE
from ..colours import WHITE
from ..keys import NO_KEY
from ..modules import empty, take_apart
from ..scene import Scene
from ..screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from mathmaze_core.play.referee import Referee

    from ..screen import ScreenName
    from ..views.seats import Seat
    from ..views.table import Table

_TAP_MS = 150  # a shorter press does not hold a verdict


class InGame(Screen):
    """A screen that the Referee's news goes to."""

    in_game = True

    def show(self, happened: int) -> None:
        """Something happened within this screen's phase."""


class Sitting(Scene):
    folders: tuple[str, ...] = ("round",)
    referee: Referee
    table: Table
    playing = False
    home: ScreenName = "menus.title"  # where leaving the game leads
    code_name = "code"  # the text that names `game.code`
    looks: Sequence[int] = (0,)  # each player's shape and colour
    seats: Sequence[Seat] = ()
    level = 0  # the last that was shown
    verdicts: tuple[ScreenName, ...] = ("round.right", "round.wrong")
    news = 0  # what has happened, and is yet to be put by

    def enter(self, name: ScreenName) -> ScreenName:
        board = self.props.board
        if self.group is not None and board.heap < HEAP_TO_SPARE:
            # The pause needs the heap that the numbers and words behind it take.
            if name == "round.pause":
                self.table.grid.gather()
                self.table.bar.cue((), WHITE)
                self.kit.font.forget()
                board.tidy()
            else:
                self.table.grid.put_back()
        return name

    def clear_table(self) -> None:
        empty(self.table.group)
        take_apart(self.table)
        self.group, self.seats = None, ()

    def ahead(self) -> tuple[ScreenName, ...]:
        return self.verdicts if self.playing and self.referee.phase in ("search", "trace") else ()

    def is_due(self, now: int) -> bool:
        return self.playing and self.referee.is_due(now)

    def tick(self, screen: Screen) -> ScreenName | None:
        if not self.playing:
            return None
        keys = self.props.keys
        self.referee.held = keys.held() != NO_KEY and since(screen.now, keys.held_since) > _TAP_MS
        return self.follow(self.referee.tick(screen.now), screen)

    def follow(self, happened: int, screen: Screen) -> ScreenName | None:
        self.news |= happened
        if happened & NEW_PHASE:
            return self._screen_name()
        if happened & WOUND_IN:
            self.table.wind_in()
        elif happened and isinstance(screen, InGame):
            screen.show(happened)
        return None

    def put_by(self) -> None:
        news = self.news
        self.news = 0
        if news and self.markbook:
            self.markbook.follow(news, self.referee.game)
        if news & KEEP:
            self.keep()

    def keep(self) -> None:
        """Puts the game itself into the memory, so that it outlives a power cut."""

    def _screen_name(self) -> ScreenName:
        return "round." + self.referee.phase  # type: ignore[return-value]
