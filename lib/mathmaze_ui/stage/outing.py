"""A stage at the table. It keeps stars where a round keeps its game, and leaves that one alone."""

from __future__ import annotations

from mathmaze_core.journey.progress import PUZZLES
from mathmaze_core.journey.puzzle import STAGE_BYTES
from mathmaze_core.journey.stage import Guide, Stage
from mathmaze_core.saves.sections import JOURNEY

from ..folder import FOLDER
from ..journey.pictures import PAPER, WALL, Pictures
from ..layout import Layout
from ..modules import Loan
from ..round.sitting import Sitting
from .companion import Companion
from .maze import Maze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName


class Outing(Sitting):
    folders = ("stage", "round")
    home = "journey.back"
    code_name = "stage"
    referee: Guide
    table: Maze

    def enter(self, name: ScreenName) -> ScreenName:
        if name in ("stage.new", "stage.straight"):
            self._open_stage()
            if name == "stage.new" and self.stage.has_lesson():
                return "stage.poster"
            self.referee = Guide(self.stage, self.props.luck, self.props.board.ticks())
            self.playing = True
            name = "round.search"
        if name == "round.search" and not (self.seats and self.table.puzzle is self.stage.puzzle):
            self.lay_table()
        if name == "round.wrong":
            return "stage.missed"
        return "journey.solved" if name == "round.over" else name

    def _open_stage(self) -> None:
        number = self.settings.number("standing")
        with open(FOLDER + "/journey/stages.bin", "rb") as file:
            file.seek((number - 1) * STAGE_BYTES)
            self.stage = Stage(number, file.read(STAGE_BYTES))
        self.pictures = Pictures(self.kit.layout.art, self.stage.world)
        self.seat(self.props.pupils)

    def lay_table(self) -> None:
        """Each puzzle has a table of its own, which is painted in one go."""
        if self.group is not None:
            self.clear_table()
        board, pictures, stage = self.props.board, self.pictures, self.stage
        board.tidy()
        self._lay_maze()
        if self.playing:
            loan = Loan(board)
            from .company import place_company

            self.seats = (Companion(pictures, stage, *place_company(self.table, pictures, stage)),)  # type: ignore[assignment]
            loan.give_back()

    def _lay_maze(self) -> None:
        kit, puzzle, colours = self.kit, self.stage.puzzle, self.pictures.colours
        width, small = kit.layout.width, not puzzle.grid[0]
        # Only a wide screen has room to spare on the grid's left.
        seats = ((0,) if width > 240 else (), (0,))
        aids = small or self.settings.number("aids") > 0
        layout = Layout(width, kit.layout.height, seats, 3 if small else 5, aids)
        self.table = Maze(kit, self.props.board, layout, colours[PAPER], colours[WALL])
        self.group = self.table.group
        loan = Loan(self.props.board)
        from .laying import lay_puzzle

        lay_puzzle(self.table, self.pictures, puzzle)
        loan.give_back()

    def keep(self) -> None:
        stage = self.stage
        if len(stage.stars) == PUZZLES:
            loan = Loan(self.props.board)
            from mathmaze_core.journey.progress import Progress

            progress = Progress(self.own.get(JOURNEY))
            progress.record(stage.code, sum(stage.stars))
            self.own.put(JOURNEY, progress.pack())
            loan.give_back()
