"""The lesson of × and ÷. The button turns one sign, and counters show what each one does."""

from __future__ import annotations

from mathmaze_core.maze.grid import RIGHT
from mathmaze_core.maze.path import sum_of, total_of
from mathmaze_core.saves.sections import SIGNS_TAUGHT

from .. import marks, sound
from ..board import P1
from ..colours import BLACK, GOLD, GREY, LOOKS, PALE, PURPLE, WALL, WHITE
from ..screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas
    from ..screen import Area, ScreenName
    from .table_scene import TableScene

# From the centre to the right: 2 + 4, and then 3 with each sign in turn.
_CARDS = b"\2\4\3"
_PLATES = ((6, 3), (6,), (6, 6, 6), (2, 2, 2))  # by sign: the counters on each
_TAKEN = 3  # what the minus takes away
_BEAT_MS = 450
_BEATS_TO_LOOK = (1, 1, 4, 4)  # before the button counts, so that a new sign is seen
_BEATS_TO_WAIT = (6, 6, 16, 16)  # before it goes on by itself


class SignLesson(Screen):
    phase = "sign"

    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self._scene = scene
        self._dots = marks.DOTS * (scene.texts.get("signs") == "·:")
        self._signs, self._before_game = scene.sign_lesson
        self._sign = self._beats = 0
        self.wake_at = _BEAT_MS

    def draw(self, canvas: Canvas) -> None:
        unit = 3 if canvas.large else 2
        width, height = 78 * unit & ~1, 62 * unit
        x, y = (canvas.width - width) // 2, (canvas.height - height) // 2
        self._draw_cards(canvas, x + 2 * unit, y + unit, 18 * unit)
        self._draw_plates(canvas, (x, y + 23 * unit, width, 20 * unit), unit)
        box = (x, y + 46 * unit, width, 15 * unit)
        if canvas.patch(box, BLACK, self._sign):
            grid, path = bytes(12) + _CARDS, bytes([RIGHT, RIGHT | self._sign << 2])
            text = f"{sum_of(grid, path)}={total_of(grid, path)}"
            if self._dots:
                text = text.replace("×", "·").replace("÷", ":")
            across = width // 10 * len(text)
            canvas.number(text, x + (width - across) // 2, box[1], across, box[3], WHITE)

    def _draw_cards(self, canvas: Canvas, x: int, y: int, size: int) -> None:
        """As on the grid, with the button after them."""
        page = self._sign + self._dots * (self._sign > 1)
        half, middle = canvas.mark // 2, y + size // 2
        if canvas.patch((x, y, 3 * size, size), BLACK, page):
            for place, number in enumerate(_CARDS):
                left, paper = x + place * size, LOOKS[0] if place == 2 else PALE[0]
                canvas.box(left + 1, y, size - 2, size, paper, 2 * canvas.gap)
                canvas.number(str(number), left + half, y + 4, size - 2 * half, size - 8, BLACK)
            for left, mark in ((x + size, 0), (x + 2 * size, page)):
                canvas.picture("marks", marks.TO_PLUS + mark, left - half, middle - half, PURPLE)
        key = canvas.size_of("keys")[0]
        ready, down = self._beats >= _BEATS_TO_LOOK[self._sign], self._beats & 1
        box = (x + 3 * size + size // 9, middle - key // 2, key, key)
        if canvas.patch(box, BLACK, ready and 1 + down) and ready:
            canvas.picture("keys", down, box[0], box[1], GOLD)

    def _draw_plates(self, canvas: Canvas, box: Box, unit: int) -> None:
        """They fill one by one. Division shares out the same six."""
        sign, plates = self._sign, _PLATES[self._sign]
        filled = min(self._beats + 1, 3) if sign > 1 else 3
        if not canvas.patch(box, BLACK, (sign, filled)):
            return
        x, y, width, height = box
        pitch, dot = 26 * unit, 5 * unit
        x += (width - pitch * len(plates)) // 2
        for place, count in enumerate(plates):
            canvas.box(x + unit, y + unit, pitch - 2 * unit, height - 2 * unit, WALL, 4 * unit)
            for n in range(count if place < filled else 0):
                left, top = x + (4 + n % 3 * 7) * unit - 1, y + (4 + n // 3 * 7) * unit
                gone = sign == 1 and n >= count - _TAKEN
                # Of a division, one share is the answer.
                colour = GREY if gone or (sign == 3 and place) else GOLD
                canvas.box(left, top, dot, dot, colour, dot // 2)
                if gone:
                    canvas.box(left + 1, top + 1, dot - 2, dot - 2, WALL, dot // 2)
            x += pitch

    def wake(self, age: int) -> ScreenName | None:
        self._beats += 1
        self.wake_at = age + _BEAT_MS
        return self._turn() if self._beats >= _BEATS_TO_WAIT[self._sign] else None

    def press(self, key: int) -> ScreenName | None:
        return self._turn() if key >= P1 and self._beats >= _BEATS_TO_LOOK[self._sign] else None

    def _turn(self) -> ScreenName | None:
        if self._sign + 1 == self._signs:
            return self.menu()
        self._sign, self._beats = self._sign + 1, 0
        self._scene.sound.play(sound.STEP)
        return None

    def menu(self) -> ScreenName | None:
        if not self._before_game:
            return "menus.title"
        self._scene.own.put(SIGNS_TAUGHT, bytes([self._signs]))
        return "round.new"

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        return [("sign", (0, 0, canvas.width, canvas.height), P1)]


SCREEN = SignLesson
