"""A puzzle solves itself. It shows each key that is pressed, or a hand that taps."""

from __future__ import annotations

from mathmaze_core.journey.lessons import lessons_in, next_lesson
from mathmaze_core.journey.stage import Guide, Stage
from mathmaze_core.maze.grid import CENTRE, neighbour
from mathmaze_core.play.actions import PRESS, REFUSED
from mathmaze_core.play.keys_for import keys_for

from .. import marks, sound
from ..board import P1
from ..colours import BLACK, GOLD, GREEN, LOOKS, RED, ROBOT, WALL, WHITE
from ..screen import Screen
from .puzzle_table import PuzzleTable
from .reading import read_puzzles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..screen import Area, ScreenName
    from .scene import StageScene

# With the poster, a lesson is over within ten seconds.
_ALL_KEYS_MS = 5200
_PRAISE_MS = 1200
_LIFTED_MS = 150


class Lesson(Screen):
    phase = "lesson"
    ground = None
    _pressed = False

    def __init__(self, scene: StageScene) -> None:
        super().__init__()
        self._scene = scene
        self._stage = stage = Stage(0, read_puzzles(next_lesson(scene.wanted), 1))
        self._guide = Guide(stage, scene.shared.luck, 0)
        puzzle = stage.puzzle
        self.table = table = PuzzleTable(scene, stage, 0)
        table.clear()
        table.target.show(puzzle.target, puzzle.card)
        table.bar.say("look", marks.BULB, GOLD)
        bumps = [way for way in range(4) if neighbour(CENTRE, way) in puzzle.rocks]
        keys = keys_for(puzzle.solution, puzzle.grid)
        # The button hands in from inside the maze where it has no sign to turn, as a tap does.
        inside = not table.flips
        if scene.canvas.tapping:
            inside = True
        self._keys = [PRESS] + bumps + keys[: len(keys) - inside] + [PRESS]
        self._pace = self.wake_at = _ALL_KEYS_MS // len(self._keys)

    def lay_out(self, canvas: Canvas) -> None:
        self.table.lay_out(canvas)
        self.parts = self.table.parts()

    def draw(self, canvas: Canvas) -> None:
        keys = self._keys
        if canvas.fingers:  # noqa: SIM102 (the build drops this branch)
            if self.touch_point(canvas):
                return
        mark = (
            marks.TICK if not keys else marks.BUTTON if keys[0] == PRESS else marks.ARROW + keys[0]
        )
        x, y, width, height = box = self.table.panel.free
        # The key's picture goes out as it is pressed, and the next comes a moment later.
        if canvas.patch(box, BLACK, self._pressed or str(mark)) and not self._pressed:
            scale = min(width // canvas.mark, height // canvas.mark, 4)
            x, y = x + (width - scale * canvas.mark) // 2, y + (height - scale * canvas.mark) // 2
            canvas.picture("marks", mark, x, y, GOLD if keys else GREEN, scale)

    def wake(self, age: int) -> ScreenName | None:
        if self._pressed:
            self.wake_at = age - _LIFTED_MS + (self._pace if self._keys else _PRAISE_MS)
        elif self._keys:
            self._obey(self._keys.pop(0))
            self.wake_at = age + _LIFTED_MS
        else:
            return self.press(P1)
        self._pressed = not self._pressed
        return None

    def _obey(self, key: int) -> None:
        stage, table = self._stage, self.table
        if not self._keys:
            table.answering(GREEN)
            table.show_path(stage.puzzle.grid, stage.trace.path, ROBOT, len(stage.trace.path))
            table.bar.cue((marks.TICK,), GREEN)
            self._scene.sound.play(sound.RIGHT)
            return
        bumped = self._guide.act(0, key, 0) == REFUSED
        table.answering(LOOKS[ROBOT])
        table.show_trace(stage.trace, ROBOT, True)
        for rock in stage.puzzle.rocks:
            table.grid.colour(rock, RED if bumped else BLACK)
        if bumped:
            table.bar.say("", marks.ERROR_CARD, GOLD)
        self._scene.sound.play(sound.BUMP if bumped else sound.STEP)

    def press(self, key: int) -> ScreenName | None:
        return self._scene.taught(lessons_in(self._stage.puzzle)) if key >= P1 else None

    def menu(self) -> ScreenName | None:
        return self._scene.break_off()

    def leave(self) -> None:
        self._scene.canvas.hover("")
        self.table.answering(None)

    def touch_point(self, canvas: Canvas) -> bool:
        """A hand points at what a child would tap. Returns whether it takes the keys' place."""
        from ..touch.buttons import draw_button, draw_buttons

        table, stage, keys = self.table, self._stage, self._keys
        draw_buttons(canvas, table, stage, self._guide.phase)
        if not (canvas.tapping and keys):
            canvas.hover("")
        if not canvas.tapping:
            return False
        canvas.patch(table.panel.free, BLACK)
        draw_button(canvas, self.touch_areas(canvas)[0][1], (WALL, marks.ARROW + 3, WHITE))
        if keys and not self._pressed:
            cells = stage.trace.cells
            x, y, width, height = table.grid.box_of(cells[-1])
            if len(keys) == 1:
                x, y, width, height = table.buttons[0]
            elif keys[0] != PRESS:
                x, y, width, height = table.grid.box_of(neighbour(cells[-1], keys[0]))
            elif len(cells) > 1:
                # At the sign, which lies between the last two cards.
                before = table.grid.box_of(cells[-2])
                x, y, height = (x + before[0]) // 2, (y + before[1]) // 2, height * 3 // 4
            size = canvas.size_of("worlds.hand")[0]
            y = min(y + height * 2 // 3, canvas.height - size)
            canvas.hover("worlds.hand", 0, x + width // 2 - size // 3, y, GOLD)
        return True

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        """A child who taps the cards along with the hand must not skip it."""
        x, y, width, height = self.table.panel.free
        size = min(width, height, 44)
        return [("skip", (x + (width - size) // 2, y + (height - size) // 2, size, size), P1)]


SCREEN = Lesson
