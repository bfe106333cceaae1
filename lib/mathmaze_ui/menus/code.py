"""Sets the game code, a digit at a time."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, LEFT, UP

from .. import marks, sound
from ..board import P1
from ..colours import BLACK, GOLD, GREY, WHITE
from ..screen import Screen
from ..views.footer import Footer
from ..views.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..canvas.canvas import Canvas
    from ..scene import Scene
    from ..screen import Area, Outcome, ScreenName


class Code(Screen):
    phase = "code"
    first_place = -1

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self._digits = self.first_digits()
        self._place = self.first_place % len(self._digits)

    def first_digits(self) -> str:
        return str(100000 + self._scene.settings.number("code"))[1:]

    def accept(self, digits: str) -> ScreenName | None:
        self._scene.settings.type_code(int(digits, 10))
        return "menus.title"

    def lay_out(self, canvas: Canvas) -> None:
        """Each digit has a column: an arrow, its card, and an arrow."""
        self._footer = Footer(canvas, self._scene.texts.get("ok"), False)
        pitch, self._card = (46, 50) if canvas.large else (26, 28)
        self._arrow = 32 if canvas.fingers else canvas.mark + 2 * canvas.gap
        height = self._card + 2 * self._arrow
        left, top = (
            (canvas.width - len(self._digits) * pitch) // 2,
            (self._footer.top - height) // 2,
        )
        self._columns = [(left + n * pitch, top, pitch, height) for n in range(len(self._digits))]
        self.below = top + height

    def draw(self, canvas: Canvas) -> None:
        gap, arrow, card, mark = canvas.gap, self._arrow, self._card, canvas.mark
        heading = self._scene.texts.get(self.phase)
        Page(canvas, self._columns[0][1] - canvas.line - 2 * gap).line(heading)
        for place, box in enumerate(self._columns):
            x, y, width, _ = box
            digit, chosen = self._digits[place : place + 1], place == self._place
            if canvas.patch(box, BLACK, (digit, chosen)):
                face = (x + gap, y + arrow, width - 2 * gap, card)
                canvas.box(face[0], face[1], face[2], card, GOLD if chosen else WHITE, 2 * gap)
                canvas.number(digit, face[0], face[1], face[2], card, BLACK)
                for way in (UP, DOWN) if chosen or canvas.fingers else ():
                    top = y + (arrow - mark) // 2 + way * (arrow + card)
                    tint = GOLD if chosen else GREY
                    canvas.picture("marks", marks.ARROW + way, x + (width - mark) // 2, top, tint)
        self._footer.draw(canvas)

    def press(self, key: int) -> ScreenName | None:
        self._scene.sound.play(sound.STEP)
        digits, place = self._digits, self._place
        if key >= P1:
            return self.accept(digits)
        if key in (UP, DOWN):
            digit = (int(digits[place : place + 1]) + (1 if key == UP else -1)) % 10
            self._digits = digits[:place] + str(digit) + digits[place + 1 :]
        else:
            self._place = (place + (-1 if key == LEFT else 1)) % len(digits)
        return None

    def menu(self) -> ScreenName | None:
        return "menus.setup"

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        def count(place: int, key: int) -> Callable[[], Outcome]:
            return lambda: self.touch_count(place, key)

        areas = self._footer.touch_areas(lambda: self.press(P1))
        for place, (x, y, width, height) in enumerate(self._columns):
            upper = height - self._arrow
            areas.append((f"digit-{place + 1}-up", (x, y, width, upper), count(place, UP)))
            lower = (x, y + upper, width, self._arrow)
            areas.append((f"digit-{place + 1}-down", lower, count(place, DOWN)))
        return areas

    def touch_count(self, place: int, key: int) -> Outcome:
        self._place = place
        return self.press(key)

    def touch_drag(self, x: float, y: float) -> Callable[[float, float], Outcome] | None:
        """A digit rolls under the finger."""
        left, top, pitch, height = self._columns[0]
        place, rolled = int((x - left) // pitch), [0]

        def roll(_: float, now: float) -> None:
            notches = int(2 * (y - now) / self._card) - rolled[0]
            rolled[0] += notches
            for _ in range(abs(notches)):
                self.touch_count(place, UP if notches > 0 else DOWN)

        return roll if 0 <= place < len(self._digits) and top <= y < top + height else None


SCREEN = Code
