"""A stage's verdicts are a round's, with a star to win and twists to miss."""

from __future__ import annotations

from mathmaze_core.journey.puzzle import NO_KEY, TOO_FEW_STEPS, TOO_MANY_STEPS, WRONG_DOOR

from .. import marks
from ..colours import BLACK, GOLD, GREEN, LOOKS, PALE
from ..map.pages import FOOTPRINT, MET, STAR
from ..round.right import Right
from ..round.wrong import Wrong
from .puzzle_table import ORANGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.journey.stage import Stage

    from ..screen import ScreenName
    from .puzzle_table import PuzzleTable

_TAKE_OFF_MS = 300
_FALL_MS = 600
# In the order of their tokens.
_FAULTS = (NO_KEY, WRONG_DOOR, TOO_MANY_STEPS, TOO_FEW_STEPS)
_REASONS = ("need_key", "need_door", "too_many_steps", "too_few_steps")


class Solved(Right):
    game: Stage
    table: PuzzleTable

    def wake(self, age: int) -> ScreenName | None:
        """The star falls from the target card to its place, down the side and over no digit."""
        table, canvas, fallen = self.table, self.scene.canvas, age - _TAKE_OFF_MS
        table.panel.cheering, table.panel.drawn = True, None  # the star passes over it
        if fallen >= _FALL_MS or canvas.still:
            table.panel.stars = self.game.stars
            canvas.hover("")
        elif fallen >= 0:
            table.target.cover(BLACK, "prize")
            (x, y, _, _), start = table.panel.star_boxes[self.game.round - 1], table.target.box
            if canvas.fingers:
                x += (start[0] - x) * (_FALL_MS - fallen) // _FALL_MS
            y = start[1] + (y - start[1]) * fallen // _FALL_MS * fallen // _FALL_MS
            page, colour = (STAR, GOLD) if self.game.stars[-1] else (MET, GREEN)
            canvas.hover("worlds.tokens", page, x, y, colour)
        return super().wake(age)


class Missed(Wrong):
    game: Stage
    table: PuzzleTable

    def give_reason(self, lit: bool) -> None:
        """If the sum was right, the twist that it missed blinks."""
        table, puzzle = self.table, self.game.puzzle
        if self.game.fault not in _FAULTS:
            super().give_reason(lit)
            return
        missed = _FAULTS.index(self.game.fault)
        table.bar.cue((marks.BULB,) * (missed < FOOTPRINT), GOLD, _REASONS[missed])
        table.panel.blinking = -1 if lit else min(missed, FOOTPRINT)
        if missed < FOOTPRINT:
            table.grid.colour((puzzle.key, puzzle.door)[missed], (LOOKS if lit else PALE)[ORANGE])
