"""The grid is hidden: go on, take a hint, see the answer, leave, or mute."""

from __future__ import annotations

import displayio

from mathmaze_core.play.actions import GO_ON, HINT, LEAVE, SKIP, TAKE_BACK_VOTES

from .. import sound
from ..board import P1
from ..colours import GREY, WALL, WHITE
from ..modules import take_apart
from ..views.chooser import Chooser
from ..views.text import Text, centred
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .sitting import Sitting


class Pause(AtTable):
    phase = "pause"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        kit, game = sitting.kit, self.game
        layout = kit.layout
        self.group = displayio.Group()
        self._heading = Text(kit, WHITE, 0, layout.height // 8, layout.width)
        self._heading.show(kit.texts.get("pause"))
        bottom = layout.height - layout.line - layout.gap
        code = centred(kit, kit.texts.get(sitting.code_name) + f" {game.code}", GREY, bottom)
        choices = ["go_on", "answer", "leave", self._sound_choice()]
        if game.has_hint():
            choices.insert(0, "hint")
        self.chooser = Chooser(kit, choices, "go_on", layout.height // 3)
        for part in (self._heading.group, code, self.chooser.group):
            self.group.append(part)
        self._ballots = displayio.Group()
        self.group.append(self._ballots)

    def _sound_choice(self) -> str:
        return f"sound_{self.sitting.settings.number('sound')}"

    def press(self, key: int) -> ScreenName | None:
        sitting, choice = self.sitting, self.chooser.choice()
        if key < P1:
            self.chooser.move(key)
            self.act(TAKE_BACK_VOTES)
        elif choice == "answer":
            self.referee.jammed = sitting.props.keys.jammed(self.now) >> P1
            return self.act(SKIP, key - P1)
        elif choice == "leave":
            self.act(LEAVE)
            return sitting.home
        elif choice.startswith("sound"):
            sitting.settings.choose("sound", 1 - sitting.settings.number("sound"))
            sitting.memory.put_choices()
            self.chooser.replace(self._sound_choice())
        else:
            return self.act(HINT if choice == "hint" else GO_ON)
        self.sound.play(sound.STEP)
        return None

    def show(self, happened: int) -> None:
        kit, ballots, voters = self.sitting.kit, self._ballots, self.referee.voters()
        while len(ballots):
            ballots.pop()
        voting = voters and self.chooser.choice() == "answer"
        self._heading.show(kit.texts.get("everyone" if voting else "pause"))
        pitch = kit.layout.mark * 3 // 2
        left = (kit.layout.width - pitch * voters + pitch // 3) // 2
        for voter in range(voters if voting else 0):
            colour = voter if self.referee.votes >> voter & 1 else WALL
            top = self.chooser.bottom + kit.layout.gap
            ballots.append(kit.marks.sprite(colour, left + voter * pitch, top, voter))

    def leave(self) -> None:
        take_apart(self.chooser)
        # Or its letters would stay where the numbers were.
        self.sitting.kit.font.forget()


SCREEN = Pause
