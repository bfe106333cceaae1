"""A stage at the table: its lessons first, and then its puzzles. The saved game is left alone."""

from __future__ import annotations

from mathmaze_core.journey.bookmark import Bookmark
from mathmaze_core.journey.progress import PUZZLES
from mathmaze_core.journey.stage import Guide, Stage
from mathmaze_core.play.actions import GO_ON, KEEP
from mathmaze_core.saves.sections import BOOKMARK, JOURNEY

from ..modules import NO_MODULE, Loan
from ..round.answer import Answer
from ..round.table_scene import TableScene
from .puzzle_table import PuzzleTable
from .puzzling import Puzzling
from .verdicts import Missed, Solved
from .walking import Walking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName


class StageScene(TableScene):
    folders = ("stage", "round")
    at_hand = (Puzzling, Walking, Solved, Missed, Answer)
    home = "map.back"
    code_name = "stage"
    referee: Guide
    table: PuzzleTable
    wanted = 0  # the lessons that are yet to be shown

    def enter(self, name: ScreenName) -> ScreenName:
        if name == "stage.new":
            self._open_stage()
        if name in ("stage.new", "stage.taught"):
            if self.wanted:
                return "stage.poster"
            self.referee.act(0, GO_ON, self.shared.board.ticks())
            return self.screen_name()
        return "map.solved" if name == "round.over" else name

    def _open_stage(self) -> None:
        self.seat(self.shared.seats)
        number = self.settings.number("standing")
        self._bookmark = Bookmark(self.own.get(BOOKMARK))
        with Loan(self.shared.board, NO_MODULE):
            from .reading import read_stage

            puzzles, self._lessons = read_stage(number)
        stage = Stage(number, puzzles)
        self.referee = Guide(stage, self.shared.luck, self.shared.board.ticks())
        stage.take_up(self._bookmark.standing(number))
        self.table = PuzzleTable(self, stage, self.markbook.pupils[0] if self.markbook else 0)
        self.playing = True
        self.wanted = self._lessons & ~(self._bookmark.seen | self.settings.number("known"))

    def taught(self, lessons: int) -> ScreenName:
        self._bookmark.seen |= lessons & self.wanted
        self.wanted &= ~lessons
        self.news |= KEEP
        return "stage.taught"

    def break_off(self) -> ScreenName:
        """A lesson leads back to where it was opened from."""
        self.wanted = 0
        return "round.pause" if self.referee.phase == "pause" else self.home

    def pause_choices(self) -> list[str]:
        return super().pause_choices() + ["learn"]

    def chose(self, name: str) -> ScreenName | None:
        self.wanted = self._lessons
        return "stage.poster"

    def keep(self) -> None:
        stage = self.referee.game
        if len(stage.stars) == PUZZLES:
            self.own.put(JOURNEY, self._with_stars(self.own.get(JOURNEY), stage))
        self._bookmark.place(stage.code, stage.standing())
        self.own.put(BOOKMARK, self._bookmark.pack())

    def _with_stars(self, journey: bytes, stage: Stage) -> bytes:
        """This code must be gone before a pupil's record is opened: both do not fit."""
        with Loan(self.shared.board, NO_MODULE):
            from mathmaze_core.journey.progress import Progress

            progress = Progress(journey)
            progress.record(stage.code, sum(stage.stars))
            return progress.pack()


SCENE = StageScene
