"""Tells the teacher what is wrong in settings.toml, a problem a page."""

from __future__ import annotations

from ..board import P1
from ..colours import GOLD, GREEN
from ..screen import Screen
from ..views.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..scene import Scene
    from ..screen import ScreenName

_PAGE_MS = 9000
_ALL_PAGES_BEFORE_A_GAME_MS = 5000


class Notice(Screen):
    phase = "notice"

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self._problems, scene.memory.problems = scene.memory.problems, []
        self._page_ms = _PAGE_MS
        if not scene.props.first_screen.startswith("menus"):
            self._page_ms = _ALL_PAGES_BEFORE_A_GAME_MS // len(self._problems)
        self.wake(0)

    def wake(self, age: int) -> ScreenName | None:
        if not self._problems:
            return self._scene.props.first_screen
        kind, words, allowed = self._problems.pop(0)
        kit = self._scene.kit
        if len(self.group):
            self.group.pop()
        page = Page(kit)
        if kind != "unread":
            page.details("settings.toml")
        page.line(kit.texts.get(kind))
        page.details(words, GOLD, 2)
        page.line(kit.texts.get("allowed"))
        page.details(allowed, GREEN, 3)
        page.footer()
        self.group.append(page.group)
        self.wake_at = age + self._page_ms
        return None

    def press(self, key: int) -> ScreenName | None:
        return self.wake(self.age) if key >= P1 else None


SCREEN = Notice
