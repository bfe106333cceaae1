"""Tells the teacher what is wrong in settings.toml or the save, a problem a page."""

from __future__ import annotations

from ..board import P1
from ..colours import GOLD, GREEN, WHITE
from ..screen import Screen
from ..views.footer import Footer
from ..views.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..scene import Scene
    from ..screen import Area, ScreenName

_PAGE_MS = 9000
_ALL_PAGES_BEFORE_A_GAME_MS = 5000
_MOST_LINES = 10


class Notice(Screen):
    phase = "notice"

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self._problems, scene.memory.problems = scene.memory.problems, []
        self._page_ms = _PAGE_MS
        if not scene.shared.first_screen.startswith("menus"):
            self._page_ms = _ALL_PAGES_BEFORE_A_GAME_MS // len(self._problems)
        self.wake_at = self._page_ms

    def lay_out(self, canvas: Canvas) -> None:
        self._footer = Footer(canvas, self._scene.texts.get("ok"))

    def draw(self, canvas: Canvas) -> None:
        kind, words, allowed = self._problems[0]
        word = self._scene.texts.get
        page = Page(canvas, max(0, self._footer.top - _MOST_LINES * canvas.line) // 2)
        if not words:
            page.face()
            page.details(word(kind), WHITE, 5)
        else:
            if kind != "unread":
                page.details("settings.toml")
            page.line(word(kind))
            page.details(words, GOLD, 2)
            page.line(word("allowed"))
            page.details(allowed, GREEN, 3)
        self._footer.draw(canvas)

    def wake(self, age: int) -> ScreenName | None:
        if len(self._problems) == 1:
            return self._scene.shared.first_screen
        self._problems.pop(0)
        self._scene.canvas.clear()
        self.wake_at = age + self._page_ms
        return None

    def press(self, key: int) -> ScreenName | None:
        return self.wake(self.age) if key >= P1 else None

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        def go_on() -> ScreenName | None:
            return self.press(P1)

        anywhere = ("notice", (0, 0, canvas.width, self._footer.top), go_on)
        return self._footer.touch_areas(go_on) + [anywhere]  # noqa: RUF005


SCREEN = Notice
