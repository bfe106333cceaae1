"""What the main loop asks of a screen. Its handlers return the next screen's name, or None."""

from __future__ import annotations

import displayio

from mathmaze_core.ticks import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    # A scene's folder and a file in it. `new` and `saved` are ways in, which the scene leads on.
    ScreenName = Literal[
        "journey.new",
        "journey.back",
        "journey.solved",
        "journey.cheer",
        "journey.map",
        "stage.new",
        "stage.straight",
        "stage.lesson",
        "stage.missed",
        "stage.poster",
        "menus.code",
        "menus.language",
        "menus.notice",
        "menus.setup",
        "menus.title",
        "round.new",
        "round.saved",
        "round.answer",
        "round.countdown",
        "round.over",
        "round.pause",
        "round.right",
        "round.search",
        "round.trace",
        "round.tutorial",
        "round.wrong",
        "show.new",
        "show.ways",
        "teacher.clear",
        "teacher.desk",
        "teacher.passcode",
        "teacher.records",
        "teacher.register",
    ]


class Screen:
    phase = "start"
    in_game = False
    dim_after_ms = 60000

    def __init__(self, group: displayio.Group | None = None) -> None:
        self.group = displayio.Group() if group is None else group
        self.wake_at = NEVER  # the age at which `wake` is due
        # The loop sets these for each handler: the event's ticks, and the ms since it was shown.
        self.now = self.age = 0

    def shown(self) -> None:
        """Slow work goes here, after the first picture."""

    def press(self, key: int) -> ScreenName | None:
        return None

    def repeats(self, direction: int) -> bool:
        """Whether holding this direction presses it again and again."""
        return False

    def menu(self) -> ScreenName | None:
        """The menu key was pressed, or the D-pad held."""
        return None

    def wake(self, age: int) -> ScreenName | None:
        return None

    def leave(self) -> None:
        """The next screen is about to be made."""
