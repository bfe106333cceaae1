"""The top of the table: pictures of what to press, a few words, the sum and the answer clock."""

from __future__ import annotations

import displayio

from mathmaze_core.maze.path import sum_of, total_of

from .. import marks
from ..colours import BLACK, GREEN, GREY, PURPLE, RED, WHITE
from .shapes import block, fill, picture, reveal
from .strip import Strip
from .text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit import Kit
    from ..layout import Layout

CLOCK_STEPS = 16


def colour_of(mark: int, usual: int) -> int:
    return usual if mark < marks.TO_PLUS else PURPLE if mark < marks.DOOR else GREEN


class Bar:
    gentle = False  # a total below zero is "not enough to take away"
    target = 0
    hopping = 0  # where the number line ends, while one is up

    def __init__(self, kit: Kit, layout: Layout) -> None:
        self._kit = kit
        self._layout = layout
        self.width = width = layout.width - layout.target_width - 2
        self.digits = digits = kit.atlas.load("strip")
        self.words = Text(kit, WHITE, 0, 0)
        self.sum = Strip(digits, WHITE, 1, layout.line + layout.gap - 1, width // digits.width)
        self._code = Strip(digits, GREY, 1, self.sum.sprite.y, 7)
        # A gap after the second, since they come in pairs: a key, and what it does.
        pitch = layout.mark + 1
        self._marks = [
            kit.marks.sprite(WHITE, 1 + n * pitch + n // 2 * 2 * layout.gap, 0, marks.BLANK)
            for n in range(4)
        ]
        self._said: tuple[str, int, int, bool] | None = None
        self.time = 0  # in steps of the clock
        self._clock = displayio.Group()
        self._banner = block(BLACK, 0, 0, width, layout.bar_height - 1)
        self._banner.hidden = True
        self.group = displayio.Group()
        for part in (self._banner, self.words.group, self.sum.sprite, self._code.sprite):
            self.group.append(part)
        self.pictures = displayio.Group()
        for sprite in self._marks:
            self.pictures.append(sprite)
        self.group.append(self.pictures)
        self.group.append(self._clock)

    def say(self, name: str, mark: int, colour: int, number: int = 0) -> None:
        """Shows the text of that name, if any, with `number` in place of its {}."""
        self.cue((mark,), colour, name, number)

    def cue(self, pictures: tuple[int, ...], colour: int, name: str = "", number: int = 0) -> None:
        loud = not self._banner.hidden
        for place, sprite in enumerate(self._marks):
            reveal(sprite, place < len(pictures))
            if place < len(pictures):
                mark = pictures[place]
                picture(sprite, mark, BLACK if loud else colour_of(mark, colour))
        said = (name, number, len(pictures), loud)
        if said != self._said:
            self._said = said
            words = name and self._kit.texts.get(name).replace("{}", str(number))
            x = 1
            if pictures:
                x = self._marks[len(pictures) - 1].x + self._layout.mark + self._layout.gap
            self.words.show(words, BLACK if loud else WHITE, x)

    def banner(self, colour: int | None) -> None:
        """Colours the whole bar, to be seen across a desk. Its words are said afterwards."""
        reveal(self._banner, colour is not None)
        if colour is not None:
            fill(self._banner, colour)
        picture(self._code.sprite, self._code.sprite[0], GREY if colour is None else BLACK)

    def show_sum(self, grid: bytes, path: bytes, with_total: bool, ending: str = "") -> bool:
        """Returns whether the total is left out because there was not enough to take away."""
        total = total_of(grid, path) if with_total and path else None
        short = self.gentle and total is not None and total < 0
        self._code.show("")
        if total is not None:
            ending = "=☹" if short else f"={total}"
        self.sum.show(sum_of(grid, path) + ending)
        return short

    def show_note(self, note: str) -> None:
        """Quiet digits in the sum's place, such as the game code."""
        self.sum.show("")
        self._code.show(note)

    def show_clock(self, left: int, whole: int, colour: int) -> None:
        """A round face that empties, and turns red near the end. With no time left, it goes."""
        steps = (left * CLOCK_STEPS + whole - 1) // whole
        if steps == self.time:
            return
        self.time, room = steps, self.width
        if len(self._clock):
            self._clock.pop()
        if steps:
            face = self._kit.atlas.load("clock", steps - 1)
            room -= face.width
            self._clock.append(face.sprite(colour if steps > 4 else RED, room + 1, 0))
        self.sum.room = room // self.digits.width
