"""Left and right turn the rounds, a button uncovers the next way, and up lets a child try."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT, UP
from mathmaze_core.play.actions import KEEP, PRESS
from mathmaze_core.play.showing import LAST_ROUND
from mathmaze_core.ticks import NEVER

from .. import marks, sound
from ..colours import BLACK, GOLD, GREY
from ..modules import Loan
from ..round.at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mathmaze_core.play.showing import Showing

    from ..canvas.canvas import Canvas
    from ..round.table_scene import TableScene
    from ..screen import Area, Outcome, ScreenName

# What the D-pad does, left and right of the grid.
_CUES = ((marks.ARROW + LEFT, marks.CARD, marks.ARROW + RIGHT), (marks.PATH, marks.ARROW + UP))
# The ways are found while the class looks, but not while the teacher leafs through the rounds.
_COUNT_AFTER_MS = 1000


class Ways(AtTable):
    phase = "show"
    dim_after_ms = NEVER
    game: Showing

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.game.uncovered = 0
        self._show_round()

    def _show_round(self) -> None:
        game, table, dealer = self.game, self.table, self.game.dealer
        if table.grid.numbers != dealer.grid:
            table.lay(dealer.grid, dealer.signs)
            table.lay_out(self.scene.canvas)
        table.target.show(None if game.rules.free else dealer.target, dealer.card)
        if not game.uncovered:
            table.clear(f"#{game.code}")
            table.bar.cue((marks.BUTTON, marks.BULB), GOLD, "round", game.round)
            self.wake_at = self.age + _COUNT_AFTER_MS
            return
        table.show_path(dealer.grid, game.way(), 0, len(game.way()))
        # Above a number line the sum has the words' row.
        name = "" if table.bar.hopping else "way_of"
        table.bar.say(name, marks.BUTTON, GOLD, game.uncovered, len(game.ways()))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if canvas.fingers:
            from ..touch.projector import draw_controls

            draw_controls(canvas, self.table, self.game)
            return
        pitch = canvas.mark + canvas.gap
        cues = _CUES if self.table.columns[0][2] >= canvas.mark else ((), _CUES[0] + _CUES[1])
        for pictures, (x, y, width, height) in zip(cues, self.table.columns):
            x, y = x + (width - canvas.mark) // 2, y + height - pitch * len(pictures)
            for mark in pictures:
                if canvas.patch((x, y, canvas.mark, pitch), BLACK):
                    arrow = marks.ARROW <= mark <= marks.ARROW + RIGHT
                    canvas.picture("marks", mark, x, y, GOLD if arrow else GREY)
                y += pitch

    def wake(self, age: int) -> ScreenName | None:
        with Loan(self.scene.shared.board):
            self.game.ways()
        return None

    def press(self, key: int) -> ScreenName | None:
        game = self.game
        if key == UP:
            self.table.clear()
            self.referee.enter("search", self.now)
            return self.act(PRESS)
        number = game.round + (key == RIGHT) - (key == LEFT)
        if not 1 <= number <= LAST_ROUND or (key == DOWN and not game.uncovered):
            self.sound.play(sound.BUMP)
            return None
        with Loan(self.scene.shared.board):
            if number != game.round:
                game.turn_to(number)
                self.scene.news |= KEEP
            else:
                game.uncover(-1 if key == DOWN else 1)
        self._show_round()
        self.sound.play(sound.STEP)
        return None

    def menu(self) -> ScreenName | None:
        return "round.pause"

    def leave(self) -> None:
        for column in self.table.columns:
            self.scene.canvas.forget(*column)

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        from ..touch.projector import projector_areas

        return projector_areas(canvas, self.table, self.game)

    def touch_swipe(self, direction: int) -> Outcome:
        return (direction ^ 1,) if direction >= LEFT else None

    def touch_drag(self, x: float, y: float) -> Callable[[float, float], Outcome] | None:
        from ..touch.projector import volunteer_drag

        return volunteer_drag(self.table, self.game, x, y)
