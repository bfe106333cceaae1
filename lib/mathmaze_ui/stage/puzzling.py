"""The search of a stage: no card lights up by itself, and after two misses a hint is offered."""

from __future__ import annotations

from mathmaze_core.maze.grid import UP

from .. import marks
from ..colours import BLACK, GOLD
from ..round.search import Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.journey.stage import Stage

    from ..canvas.canvas import Canvas
    from ..screen import Area
    from .puzzle_table import PuzzleTable


class Puzzling(Search):
    game: Stage
    table: PuzzleTable

    def show_hints(self) -> None:
        self.table.lay_puzzle()
        super().show_hints()

    def prompt(self) -> None:
        game, bar, canvas = self.game, self.table.bar, self.scene.canvas
        if game.offers_hint():
            pictures: tuple[int, ...] = (marks.DPAD, marks.BULB)
            if canvas.tapping:
                pictures = (marks.BULB,)
            bar.cue(pictures, GOLD, "steps" if game.hints else "want_hint", len(game.solution()))
        elif game.puzzle.steps:
            bar.say("steps", marks.BUTTON, GOLD, game.puzzle.steps)
        else:
            super().prompt()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if canvas.fingers and self.game.offers_hint():
            from ..touch.buttons import draw_button

            draw_button(canvas, self.table.buttons[0], (GOLD, marks.BULB, BLACK))

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        hint: Area = ("hint", self.table.buttons.get(0, self.table.bar.box), UP)
        return [hint] * self.game.offers_hint() + super().touch_areas(canvas)
