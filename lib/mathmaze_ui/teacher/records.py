"""Each pupil's answers on this handheld and their commonest slip, four pupils a page."""

from __future__ import annotations

import displayio

from mathmaze_core.maze.grid import DOWN, LEFT, UP
from mathmaze_core.pupils.answer import RIGHT, SLIPS
from mathmaze_core.pupils.handout import untitled
from mathmaze_core.pupils.record import OUTCOMES

from .. import marks, sound
from ..board import P1
from ..classes import Classes
from ..colours import GOLD, GREEN, GREY, WALL, WHITE
from ..modules import empty
from ..screen import Screen
from ..views.page import Page
from ..views.shapes import block, move, reveal
from ..views.text import Text
from .portrait import portrait, portrait_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .scene import Classroom

_A_PAGE = 4


class Records(Screen):
    phase = "records"

    def __init__(self, scene: Classroom) -> None:
        page = Page(scene.kit)
        page.footer()
        super().__init__(page.group)
        self._scene = scene
        self._pupils = scene.pupils()
        self._pages = (len(self._pupils) + _A_PAGE - 1) // _A_PAGE
        layout = scene.kit.layout
        self._pitch = pitch = (layout.height - layout.line - 2 * layout.gap) // _A_PAGE
        # The shapes stay from page to page: on a rotated display, a new one repaints far around it.
        size, room = portrait_size(layout), pitch * _A_PAGE // self._pages
        self._cards = [block(WHITE, 0, place * pitch + 1, size, size) for place in range(_A_PAGE)]
        self._scroll = block(WALL, layout.width - layout.gap, 0, layout.gap, room)
        for card in self._cards:
            self.group.append(card)
        self._rows = displayio.Group()
        self.group.append(self._rows)
        self.group.append(self._scroll)
        if self._pages > 1:
            x, y = layout.width - layout.mark - layout.gap, layout.height - layout.line - layout.gap
            self.group.append(scene.kit.marks.sprite(GREY, x, y, marks.ARROW + DOWN))
        self._turn_to(0)

    def lines_of(self, pupil: int) -> tuple[str, str]:
        word = self._scene.kit.texts.get
        classes = Classes(self._scene.props.board, self._scene.memory)
        counts = classes.record((classes.handed or [untitled(0)])[0], pupil).counts[:OUTCOMES]
        if not sum(counts):
            return "", ""
        score = word("right_of").format(counts[RIGHT], sum(counts))
        most = max(counts[1:])
        slip = word("slip_" + SLIPS[counts.index(most, 1) - 1].replace("-", "_"))
        return score, f"{slip}: {most}" if most else ""

    def _turn_to(self, page: int) -> None:
        kit, rows = self._scene.kit, self._rows
        layout, size = kit.layout, portrait_size(kit.layout)
        gap, line, pitch = layout.gap, layout.line, self._pitch
        self.page = page
        empty(rows)
        for place, card in enumerate(self._cards):
            reveal(card, page * _A_PAGE + place < len(self._pupils))
        for place, pupil in enumerate(self._pupils[page * _A_PAGE : (page + 1) * _A_PAGE]):
            y = place * pitch + 1
            rows.append(portrait(layout, pupil, 0, y))
            score, slip = self.lines_of(pupil)
            x, y = size + 2 * gap, y + size // 2 - line + 1
            self._write(str(pupil), WHITE, x, y)
            self._write(slip, GOLD, x, y + line + 1)
            x += kit.font.measure("40") + 2 * gap
            if score:
                rows.append(kit.marks.sprite(GREEN, x, y, marks.TICK))
                self._write(score, GREEN, x + layout.mark + gap, y)
            else:
                self._write(kit.texts.get("no_answers"), GREY, x, y)
        move(self._scroll, layout.width - gap, page * self._scroll.height)

    def _write(self, words: str, colour: int, x: int, y: int) -> None:
        text = Text(self._scene.kit, colour, x, y)
        text.show(words)
        self._rows.append(text.group)

    def press(self, key: int) -> ScreenName | None:
        self._scene.sound.play(sound.STEP)
        if key >= P1:
            return self.menu()
        self._turn_to((self.page + (-1 if key in (UP, LEFT) else 1)) % self._pages)
        return None

    def menu(self) -> ScreenName | None:
        return "teacher.desk"


SCREEN = Records
