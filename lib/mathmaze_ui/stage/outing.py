"""A stage at the table. It keeps stars where a round keeps its game, and leaves that one alone.

What is needed only now and then is on loan, since a stage is the game's fullest heap.
"""

from __future__ import annotations

from mathmaze_core.journey.progress import PUZZLES
from mathmaze_core.journey.puzzle import STAGE_BYTES
from mathmaze_core.journey.stage import Guide, Stage
from mathmaze_core.saves.sections import JOURNEY

from ..atlas import Atlas
from ..folder import FOLDER
from ..layout import Layout
from ..modules import Loan
from ..round.sitting import Sitting
from .companion import Companion
from .maze import Maze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..scene import Props
    from ..screen import ScreenName


class Outing(Sitting):
    folders = ("stage", "round")
    home = "journey.back"
    code_name = "stage"
    verdicts = ("round.right", "stage.missed")
    referee: Guide
    table: Maze

    def __init__(self, props: Props) -> None:
        super().__init__(props)
        self.atlas = Atlas("journey_" + self.kit.layout.art)
        # Made now and kept, since a laid table leaves no piece of the heap large enough.
        self.tokens = self.atlas.load("tokens")
        self.figure = self.atlas.load("walker").bitmap

    def enter(self, name: ScreenName) -> ScreenName:
        if name in ("stage.new", "stage.straight"):
            self.seat(self.props.pupils)
            number = self.settings.number("standing")
            with open(FOLDER + "/journey/stages.bin", "rb") as file:
                file.seek((number - 1) * STAGE_BYTES)
                self.stage = Stage(number, file.read(STAGE_BYTES))
            if name == "stage.new" and self.stage.has_lesson():
                return "stage.poster"
            self.referee = Guide(self.stage, self.props.luck, self.props.board.ticks())
            self.playing = True
            name = "round.search"
        if name == "round.search" and not (self.seats and self.table.puzzle is self.stage.puzzle):
            self.lay_table()
            self._call_company()
        if name == "round.wrong":
            return "stage.missed"
        return "journey.solved" if name == "round.over" else super().enter(name)

    def lay_table(self) -> None:
        """Each puzzle has a table of its own, which is painted in one go."""
        if self.group is not None:
            self.clear_table()
        kit, board, stage = self.kit, self.props.board, self.stage
        width, small = kit.layout.width, not stage.puzzle.grid[0]
        # Only a wide screen has room to spare on the grid's left.
        seats = ((0,) if width > 240 else (), (0,))
        aids = small or self.settings.number("aids") > 0
        layout = Layout(width, kit.layout.height, seats, 3 if small else 5, aids)
        paper, wall = self.atlas.entry(f"table{stage.world}").split()
        board.tidy()
        self.table = Maze(kit, board, layout, int(paper, 16), int(wall, 16))
        self.table.tokens = self.tokens
        self.group = self.table.group
        board.tidy()
        with Loan(board):
            from .laying import lay_puzzle
        lay_puzzle(self.table, self.atlas, stage.puzzle)

    def _call_company(self) -> None:
        self.props.board.tidy()
        with Loan(self.props.board):
            from .company import place_company
        figure, stars = place_company(self.table, self.atlas, self.stage, self.figure)
        self.seats = (Companion(self.atlas, self.stage, figure, stars),)  # type: ignore[assignment]

    def keep(self) -> None:
        stage = self.stage
        if len(stage.stars) == PUZZLES:
            with Loan(self.props.board):
                from mathmaze_core.journey.progress import Progress
            progress = Progress(self.own.get(JOURNEY))
            progress.record(stage.code, sum(stage.stars))
            self.own.put(JOURNEY, progress.pack())
