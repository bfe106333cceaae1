"""A lesson opens with three large pictures that say what is new."""

from __future__ import annotations

from mathmaze_core.journey.lessons import LESSON_GREEN, lessons_in, next_lesson

from .. import sound
from ..board import P1
from ..colours import BLACK, WHITE
from ..map.scenery import art_entry
from ..screen import Screen
from .reading import read_puzzles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..screen import Area, ScreenName
    from .scene import StageScene

_BEATS = 9  # three bring up a poster's pictures, and it stays for the rest
_SHOWN_MS = 3000
_SKIP_AFTER_MS = 1000  # or the second half of a double press would skip it


class Poster(Screen):
    phase = "lesson"
    _beat = 0

    def __init__(self, scene: StageScene) -> None:
        super().__init__()
        self._scene = scene
        lesson = next_lesson(scene.wanted)
        self._taught = lessons_in(read_puzzles(lesson, 1)[0])
        # A child who starts at a later world meets the green card here, in passing.
        green = lesson != LESSON_GREEN and (self._taught & scene.wanted) >> LESSON_GREEN & 1
        lessons = [LESSON_GREEN] * green + [lesson]
        self.posters = [art_entry(scene.canvas, f"lesson{each}") for each in lessons]
        self._beat_ms = self.wake_at = _SHOWN_MS // (_BEATS * len(lessons))

    def draw(self, canvas: Canvas) -> None:
        poster = self.posters[self._beat // _BEATS]
        size = 2 * canvas.size_of("worlds.poster")[0]
        y = (canvas.height - size) // 2 - canvas.line
        for place in range(3):
            x = (canvas.width - size) // 2 + (place - 1) * (size + 2)
            page = poster[1 + place] if place <= self._beat % _BEATS else ""
            if canvas.patch((x, y, size, size), BLACK, page) and page:
                canvas.picture("worlds.poster", int(page), x, y, 0, 2)
        y += size + canvas.line
        if canvas.patch((0, y, canvas.width, canvas.line), BLACK, poster[0]):
            canvas.text(self._scene.texts.get(poster[0]), 0, y, WHITE, canvas.width)

    def wake(self, age: int) -> ScreenName | None:
        self._beat += 1
        if self._beat == _BEATS * len(self.posters):
            return "stage.lesson"
        if self._beat % _BEATS < 3:
            self._scene.sound.play(sound.GO if self._beat % _BEATS == 2 else sound.COUNT)
        self.wake_at = (self._beat + 1) * self._beat_ms
        return None

    def press(self, key: int) -> ScreenName | None:
        skips = key >= P1 and self.age >= _SKIP_AFTER_MS
        return self._scene.taught(self._taught) if skips else None

    def menu(self) -> ScreenName | None:
        return self._scene.break_off()

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        area: Area = ("go_on", (0, 0, canvas.width, canvas.height), lambda: "stage.lesson")
        return [area] if self.age >= _SKIP_AFTER_MS else []


SCREEN = Poster
