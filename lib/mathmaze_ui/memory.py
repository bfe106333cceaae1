"""What outlives a screen and a power cut: the settings, the game and practice progress."""

from __future__ import annotations

from mathmaze_core.save import pack
from mathmaze_core.settings import Settings

from .texts import languages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.coach import Coach
    from mathmaze_core.game import Game
    from mathmaze_core.settings_file import Problem

    from .store import Store


class Memory:
    def __init__(self, store: Store, buttons: int) -> None:
        self._store = store
        self.settings = Settings(languages(), buttons)
        self.problems: list[Problem] = []
        self.welcomed = False  # the tutorial has been offered
        self.coach: Coach | None = None
        self.game: Game | None = None  # the one in play, or the one to go on with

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
