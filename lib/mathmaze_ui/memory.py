"""What outlives a screen and a power cut: the settings, the game and practice progress."""

from __future__ import annotations

from mathmaze_core.saves.save import pack, pack_game
from mathmaze_core.settings.in_force import Settings

from .texts import languages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.coach import Coach
    from mathmaze_core.play.game import Game
    from mathmaze_core.settings.file import Problem

    from .store import Store


class Memory:
    def __init__(self, store: Store, buttons: int) -> None:
        self._store = store
        self._buttons = buttons
        self.settings = Settings(languages(), buttons)
        self.problems: list[Problem] = []
        self.welcomed = False  # the tutorial has been offered
        self.coach: Coach | None = None
        self.game: Game | None = None  # the one in play
        self.packed_game = b""  # the one to go on with

    def save(self) -> None:
        if self.game:
            self.packed_game = pack_game(self.game)
        self._store.keep(pack(self.settings, self.welcomed, self.coach, self.packed_game))

    def resume(self) -> bool:
        """Takes up the saved game. Returns whether there is one that this board can play."""
        from mathmaze_core.saves.restore_game import restore_game

        try:
            game = restore_game(self.packed_game, self.coach)
        except ValueError:
            game = None
        if game and game.rules.players <= self._buttons:
            self.game = game
        else:
            self.packed_game = b""
        return self.game is not None

    def new_game(self, fresh_code: int) -> None:
        from mathmaze_core.play.game import Game
        from mathmaze_core.play.rules import agreed

        settings = self.settings
        rules = agreed(settings)
        code = fresh_code if settings.get("code") is None else settings.number("code")
        settings.passing["code"] = None
        practice = rules.mode == "practice"
        if practice and not (self.coach and self.coach.first_level == rules.level):
            from mathmaze_core.play.coach import Coach

            self.coach = Coach(rules.level)
        self.game = Game(code, rules, self.coach if practice else None)
        self.welcomed = True
