"""What the main loop asks of a screen. Its handlers return the next screen's name, or None."""

from __future__ import annotations

from mathmaze_core.ticks import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Literal

    from .canvas.canvas import Box, Canvas

    # A scene's folder and a file in it. `new` and `saved` are ways in, which the scene leads on.
    ScreenName = Literal[
        "map.new",
        "map.back",
        "map.play",
        "map.solved",
        "map.cheer",
        "map.map",
        "stage.new",
        "stage.taught",
        "stage.lesson",
        "stage.poster",
        "menus.new",
        "menus.saved",
        "menus.code",
        "menus.language",
        "menus.modes",
        "menus.notice",
        "menus.passcode",
        "menus.replace",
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
        "round.sign",
        "round.trace",
        "round.tutorial",
        "round.wrong",
        "projector.new",
        "projector.show",
        "teacher.new",
        "teacher.saved",
        "teacher.clear",
        "teacher.full",
        "teacher.gift",
        "teacher.owner",
        "teacher.pages",
        "teacher.records",
        "teacher.register",
        "teacher.same",
        "teacher.which",
    ]
    # What a touch leads to: nothing more, another screen, or keys that are pressed one by one.
    Outcome = ScreenName | Iterable[int] | None
    # A name, a box, and the key that a tap there presses or the function that it calls.
    Area = tuple[str, Box, int | Callable[[], Outcome]]


class Screen:
    phase = "start"
    in_game = False
    dim_after_ms = 60000
    ground: int | None = 0  # what it is drawn on; None if its patches cover the canvas
    backdrop: object = None  # screens that share one draw only what differs from the last's
    # The loop has these draw before the screen does: through it, they would run out of stack.
    parts: Iterable[Callable[[Canvas], None]] = ()

    def __init__(self) -> None:
        self.wake_at = NEVER  # the age at which `wake` is due
        # The loop sets these for each handler: the event's ticks, and the ms since it was shown.
        self.now = self.age = 0

    def lay_out(self, canvas: Canvas) -> None:
        """Works out its boxes, before the first picture and whenever the canvas changes size."""

    def draw(self, canvas: Canvas) -> None:
        """Follows every handler. It draws from the screen's state, in patches."""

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

    # A handheld's drive has no function whose name starts with `touch_`.

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        """What can be tapped now. Where two overlap, the earlier counts."""
        return []

    def touch_swipe(self, direction: int) -> Outcome:
        """A finger has been drawn that way, from where `touch_drag` had no use for it."""
        return None

    def touch_drag(self, x: float, y: float) -> Callable[[float, float], Outcome] | None:
        """A finger that landed here has begun to move. Returns what follows it, if anything."""
        return None
