"""Sets the next game's code, a digit at a time."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, LEFT, UP

from .. import marks, sound
from ..board import P1
from ..colours import BLACK, GOLD, WHITE
from ..screen import Screen
from ..views.page import Page
from ..views.shapes import block
from ..views.strip import SIGNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..scene import Scene
    from ..screen import ScreenName


class Code(Screen):
    phase = "code"
    first_place = -1

    def __init__(self, scene: Scene) -> None:
        kit = scene.kit
        page = Page(kit)
        super().__init__(page.group)
        self._scene = scene
        layout, sheet = kit.layout, kit.big_digits
        page.y = layout.height // 8
        page.line(kit.texts.get(self.phase))
        page.footer()
        digits = self.first_digits()
        pad = 2 * layout.gap
        pitch = sheet.width + 3 * pad
        left, top = (
            (layout.width - len(digits) * pitch + pad) // 2,
            (layout.height - sheet.height) // 2,
        )
        self._cards, self._digits = [], []
        for place, digit in enumerate(digits):
            x = left + place * pitch
            self._cards.append(block(WHITE, x, top - pad, pitch - pad, sheet.height + 2 * pad))
            self._digits.append(sheet.sprite(BLACK, x + pad, top, SIGNS.find(digit)))
            self.group.append(self._cards[-1])
            self.group.append(self._digits[-1])
        self._arrows = (
            kit.marks.sprite(GOLD, 0, top - 2 * pad - layout.mark, marks.ARROW + UP),
            kit.marks.sprite(GOLD, 0, top + sheet.height + 2 * pad, marks.ARROW + DOWN),
        )
        for arrow in self._arrows:
            self.group.append(arrow)
        self._place = 0
        self._pick(self.first_place % len(digits))

    def first_digits(self) -> str:
        return str(100000 + self._scene.settings.number("code"))[1:]

    def accept(self, digits: str) -> ScreenName | None:
        self._scene.settings.passing["code"] = int(digits, 10)
        return "menus.title"

    def _pick(self, place: int) -> None:
        self._cards[self._place].color_index = WHITE
        self._place = place
        self._cards[place].color_index = GOLD
        digit = self._digits[place]
        for arrow in self._arrows:
            arrow.x = digit.x + (digit.tile_width - arrow.tile_width) // 2

    def press(self, key: int) -> ScreenName | None:
        self._scene.sound.play(sound.STEP)
        if key >= P1:
            return self.accept("".join([SIGNS[digit[0]] for digit in self._digits]))
        if key in (UP, DOWN):
            digit = self._digits[self._place]
            digit[0] = SIGNS.find(str((int(SIGNS[digit[0]]) + (1 if key == UP else -1)) % 10))
        else:
            self._pick((self._place + (-1 if key == LEFT else 1)) % len(self._digits))
        return None

    def menu(self) -> ScreenName | None:
        return "menus.setup"


SCREEN = Code
