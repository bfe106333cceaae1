"""What the device knows from power-on: the teacher's file, and its own last save."""

from __future__ import annotations

from mathmaze_core.save import pack
from mathmaze_core.settings import Settings

from .texts import languages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.coach import Coach
    from mathmaze_core.game import Game
    from mathmaze_core.settings_file import Problem

    from .board import Board
    from .store import Store


class Memory:
    def __init__(self, board: Board, store: Store) -> None:
        self._store = store
        self.settings = Settings(languages(), len(board.seats[0]) + len(board.seats[1]))
        self.problems: list[Problem] = []
        self.welcomed = False  # the tutorial has been offered
        self.coach: Coach | None = None
        self.game: Game | None = None  # the one in play, or the one to go on with
        self._read_settings(board)
        if store.latest:
            self._recall(board, store.latest)

    def _read_settings(self, board: Board) -> None:
        file = board.open_settings()
        if file is None:
            return
        from mathmaze_core import settings_file

        with file:
            self.problems = settings_file.load(file.read, self.settings)
        for problem in self.problems:
            board.warn(settings_file.describe(problem))

    def _recall(self, board: Board, save: bytes) -> None:
        from mathmaze_core.restore import Saved

        try:
            saved = Saved(save)
        except ValueError:
            board.warn("The save is damaged, so it is not opened.")
            return
        self.welcomed, self.coach = saved.welcomed, saved.coach
        if saved.game and saved.game.rules.players <= len(board.seats[0] + board.seats[1]):
            self.game = saved.game
        self.settings.recall(saved.chosen)
        if len(self.settings.chosen) < len(saved.chosen):
            # An overruled choice must not come back if the teacher undoes the edit.
            self.save()

    def save(self) -> None:
        self._store.keep(pack(self.settings, self.welcomed, self.coach, self.game))

    def new_game(self, fresh_code: int) -> None:
        from mathmaze_core.game import Game

        settings = self.settings
        rules = settings.rules()
        code = fresh_code if settings.get("code") is None else settings.number("code")
        settings.passing["code"] = None
        practice = rules.mode == "practice"
        if practice and not (self.coach and self.coach.first_level == rules.level):
            from mathmaze_core.coach import Coach

            self.coach = Coach(rules.level)
        self.game = Game(code, rules, self.coach if practice else None)
        self.welcomed = True
