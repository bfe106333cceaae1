"""Beside the maze: what the path needs, the child's figure and picture, and the stage's stars."""

from __future__ import annotations

from mathmaze_core.maze.path import cells_of

from ..colours import BLACK, GOLD, GREEN, LOOKS, PALE, RED, WALL, WHITE
from ..map.pages import CHEERING, DOOR, KEY, MET, STANDING, STAR, VIEWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.journey.stage import Stage

    from ..canvas.canvas import Box, Canvas


class Panel:
    # `panel_layout` works these out. Some have no room on some screens.
    needs: list[tuple[Box, int, int]]  # the key, the door and each footprint, with its number
    star_boxes: list[Box]
    figure: Box | None = None
    badge: Box | None = None
    view: Box | None = None
    free: Box  # where a lesson, which has none of the last four, shows its keys

    stars: list[bool]  # as they show
    cheering = False
    drawn: object = None
    blinking = -1  # the kind of need that is hidden for a moment

    def __init__(self, stage: Stage, world: int, pupil: int) -> None:
        self.stage = stage
        self.pupil = pupil
        self._world = world

    def draw(self, canvas: Canvas, path: bytes) -> None:
        cells = cells_of(path)
        for box, kind, number in self.needs:
            _token(canvas, box, *self._need(kind, number, cells))
        # A step changes nothing below, and must not wait for it to be looked at.
        state = (self.cheering, len(self.stars), self.stage.round, canvas.clears)
        if state != self.drawn:
            self.drawn = state
            self._draw_company(canvas)

    def _draw_company(self, canvas: Canvas) -> None:
        for place, box in enumerate(self.star_boxes):
            # A puzzle that was solved without its star has a tick.
            if place >= len(self.stars):
                _token(canvas, box, STAR, WALL)
            else:
                _token(canvas, box, *((STAR, GOLD) if self.stars[place] else (MET, GREEN)))
        view = self._world * VIEWS + self.stage.round % VIEWS
        for place_, sheet, page in (
            (self.figure, "worlds.walker", CHEERING if self.cheering else STANDING),
            (self.view, "worlds.view", view),
        ):
            if place_ and canvas.patch(place_, BLACK, page):
                canvas.picture(sheet, page, place_[0], place_[1])
        if self.badge and canvas.patch(self.badge, BLACK):
            x, y, size, _ = self.badge
            canvas.box(x, y, size, size, PALE[0], 4)
            canvas.picture("pupils.badge", self.pupil, x + 1, y + 1)

    def _need(self, kind: int, number: int, cells: list[int]) -> tuple[int, int]:
        """Its token and colour: a tick while the path meets it, and red for too many steps."""
        puzzle, steps = self.stage.puzzle, len(cells) - 1
        if kind == KEY:
            there, met, colour = puzzle.key, puzzle.key in cells, GOLD
        elif kind == DOOR:
            there, met, colour = puzzle.door, puzzle.door == cells[-1], LOOKS[1]
        else:
            # The first hint is the number of steps, which stays in sight while the child traces.
            count = puzzle.steps or (len(puzzle.solution) if self.stage.hints else 0)
            there, met, colour = number < count, number < steps <= count, WHITE
            if puzzle.steps and steps > count:
                colour = RED
        if not there or kind == self.blinking:
            return kind, BLACK
        return (MET, GREEN) if met else (kind, colour)


def _token(canvas: Canvas, box: Box, page: int, colour: int) -> None:
    if canvas.patch(box, BLACK, (page, colour)) and colour:
        canvas.picture("worlds.tokens", page, box[0], box[1], colour)
