"""What the screens of a round share. They change the table, and it draws what differs."""

from __future__ import annotations

from mathmaze_core.maze.grid import CELLS
from mathmaze_core.maze.path import cells_of
from mathmaze_core.play.actions import PAUSE, PRESS
from mathmaze_core.play.game import LAST_HINT

from ..board import P1
from ..views.faces import CALM, OUT
from ..views.grid import FACE_DOWN, FACE_UP
from .table_scene import InGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..canvas.canvas import Canvas
    from ..screen import Area, Outcome, ScreenName
    from .table_scene import TableScene


class AtTable(InGame):
    dim_after_ms = 300000  # children who think do not press anything
    ground: int | None = None

    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self.scene = scene
        self.referee = scene.referee
        self.game = scene.referee.game
        self.backdrop = self.table = scene.table
        self.sound = scene.sound

    def lay_out(self, canvas: Canvas) -> None:
        self.table.lay_out(canvas)
        self.parts = self.table.parts()

    def draw(self, canvas: Canvas) -> None:
        if canvas.fingers:
            from ..touch.buttons import draw_buttons

            draw_buttons(canvas, self.table, self.game, self.phase)

    def act(self, action: int, player: int = 0) -> ScreenName | None:
        return self.scene.follow(self.referee.act(player, action, self.now), self)

    def press(self, key: int) -> ScreenName | None:
        return self.act(key) if key < P1 else self.act(PRESS, key - P1)

    def menu(self) -> ScreenName | None:
        return self.act(PAUSE)

    def repeats(self, direction: int) -> bool:
        # So the D-pad stays held, for as long as a slow reader holds a verdict with it.
        return self.referee.beats > 0

    def feel(self, player: int | None, mood: int, others: int | None = CALM) -> None:
        """Gives a player a face, and the others if need be.

        The error card lies with whoever erred last.
        """
        game = self.game
        holder = game.answered if game.fault and game.error_card is not None else game.error_card
        for place, seat in enumerate(self.table.seats):
            if place == player:
                seat.mood = mood
            elif others is not None:
                seat.mood = OUT if place == holder else others

    def turn_cards(self) -> None:
        """The tournament rule hides all but the path from the player who answers."""
        game = self.game
        for cell in range(CELLS if game.rules.strict else 0):
            up = game.answering is None or cell in game.trace.cells
            self.table.grid.turn(cell, FACE_UP if up else FACE_DOWN)

    def show_hints(self) -> None:
        """The hints that were asked for, and the cards that a long search has lit."""
        solution, hints = self.game.solution(), self.game.hints
        self._route = cells_of(solution)[1:]
        self.table.hint(solution if hints > 2 else solution[: hints // 2], hints in (2, LAST_HINT))
        self.light()

    def light(self) -> None:
        lit = 0
        for place in range(min(self.game.lit, len(self._route))):
            lit |= 1 << self._route[place]
        self.table.grid.light(lit)

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        from ..touch.areas import table_areas

        if self.phase in ("search", "trace"):
            return table_areas(canvas, self.table, self.game)
        # A verdict stays for as long as a finger is on it.
        verdict = self.phase in ("right", "wrong", "answer")
        return [("hold", (0, 0, canvas.width, canvas.height), 1)] if verdict else []

    def touch_drag(self, x: float, y: float) -> Callable[[float, float], Outcome] | None:
        from ..touch.dragging import Drag

        return Drag(self.table, self.game, x, y) if self.phase in ("search", "trace") else None
