"""The grid is hidden: go on, take a hint, see the answer, leave, or mute."""

from __future__ import annotations

import displayio

from mathmaze_core.play.game import LAST_HINT

from .. import sound
from ..board import P1
from ..colours import GREY, WALL, WHITE
from ..views.chooser import Chooser
from ..views.text import Text, centred
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Pause(AtTable):
    phase = "pause"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        kit, game = app.kit, self.game
        layout = kit.layout
        self.group = displayio.Group()
        self._heading = Text(kit, WHITE, 0, layout.height // 8, layout.width)
        self._heading.show(kit.texts.get("pause"))
        bottom = layout.height - layout.line - layout.gap
        code = centred(kit, kit.texts.get("code") + f" {game.code}", GREY, bottom)
        choices = ["go_on", "answer", "leave", self._sound_choice()]
        if not (game.rules.racing or game.rules.free) and game.hints < LAST_HINT:
            choices.insert(0, "hint")
        self._chooser = Chooser(kit, choices, "go_on", layout.height // 3)
        for part in (self._heading.group, code, self._chooser.group):
            self.group.append(part)
        # In a race nobody may throw away a round that another is about to win.
        self._voters = game.rules.players if game.rules.racing and game.rules.mode == "race" else 0
        self._votes: list[int] = []
        self._ballots = displayio.Group()
        self.group.append(self._ballots)

    def _sound_choice(self) -> str:
        return f"sound_{self.app.settings.number('sound')}"

    def press(self, key: int) -> str | None:
        app, choice = self.app, self._chooser.choice()
        if key < P1:
            self._chooser.move(key)
            self._votes = []
            self._show_votes()
        elif choice == "answer":
            return self._vote(key - P1)
        elif choice == "leave":
            app.memory.save()
            return "title"
        elif choice.startswith("sound"):
            app.settings.choose("sound", 1 - app.settings.number("sound"))
            self._chooser.replace(self._sound_choice())
            app.memory.save()
        else:
            if choice == "hint":
                self.game.take_hint()
            return self.menu()
        app.sound.play(sound.STEP)
        return None

    def _vote(self, player: int) -> str | None:
        self._votes.append(player)
        now = self.app.board.ticks()
        for voter in range(self._voters):
            # A button that is jammed down must not hold the others in the round for ever.
            if voter not in self._votes and not self.app.keys.stuck(P1 + voter, now):
                self._show_votes()
                return None
        self.game.skip()
        return "answer"

    def _show_votes(self) -> None:
        kit, ballots = self.app.kit, self._ballots
        while len(ballots):
            ballots.pop()
        voting = self._voters and self._chooser.choice() == "answer"
        self._heading.show(kit.texts.get("everyone" if voting else "pause"))
        pitch = kit.layout.mark * 3 // 2
        left = (kit.layout.width - pitch * self._voters + pitch // 3) // 2
        for voter in range(self._voters if voting else 0):
            colour = voter if voter in self._votes else WALL
            top = self._chooser.bottom + kit.layout.gap
            ballots.append(kit.marks.sprite(colour, left + voter * pitch, top, voter))

    def menu(self) -> str | None:
        return "search" if self.game.answering is None else "trace"


SCREEN = Pause
