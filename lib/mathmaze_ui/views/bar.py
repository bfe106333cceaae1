"""The top of the table: pictures of what to press, a few words, the sum and the answer clock."""

from __future__ import annotations

from mathmaze_core.maze.path import sum_of, total_of

from .. import marks
from ..colours import BLACK, GREEN, GREY, PURPLE, RED, WHITE
from .shapes import fill, picture, reveal
from .strip import Strip
from .text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, TileGrid
    from vectorio import Rectangle

    from ..kit import Kit
    from ..layout import Layout

CLOCK_STEPS = 16


def colour_of(mark: int, usual: int) -> int:
    return usual if mark < marks.TO_PLUS else PURPLE if mark < marks.DOOR else GREEN


class Bar:
    """`laying` gives it its parts."""

    kit: Kit
    layout: Layout
    width: int
    group: Group
    ground: Rectangle
    pictures: Group
    marks: list[TileGrid]
    words: Text
    sum: Strip
    note: Strip
    clock: TileGrid
    gentle = False  # a total below zero is "not enough to take away"
    target = 0
    time = 0  # in steps of the clock
    hopping = 0  # where the number line ends, while one is up
    _said: tuple[str, int, int, bool] | None = None

    def say(self, name: str, mark: int, colour: int, number: int = 0) -> None:
        """Shows the text of that name, if any, with `number` in place of its {}."""
        self.cue((mark,), colour, name, number)

    def cue(self, pictures: tuple[int, ...], colour: int, name: str = "", number: int = 0) -> None:
        loud = not self.ground.hidden
        for place, sprite in enumerate(self.marks):
            reveal(sprite, place < len(pictures))
            if place < len(pictures):
                mark = pictures[place]
                picture(sprite, mark, BLACK if loud else colour_of(mark, colour))
        said = (name, number, len(pictures), loud)
        if said != self._said:
            self._said = said
            words = name and self.kit.texts.get(name).replace("{}", str(number))
            x = 1
            if pictures:
                x = self.marks[len(pictures) - 1].x + self.layout.mark + self.layout.gap
            self.words.show(words, BLACK if loud else WHITE, x)

    def banner(self, colour: int | None) -> None:
        """Colours the whole bar, to be seen across a desk. Its words are said afterwards."""
        reveal(self.ground, colour is not None)
        if colour is not None:
            fill(self.ground, colour)
        picture(self.note.sprite, self.note.sprite[0], GREY if colour is None else BLACK)

    def show_sum(self, grid: bytes, path: bytes, with_total: bool, ending: str = "") -> bool:
        """Returns whether the total is left out because there was not enough to take away."""
        total = total_of(grid, path) if with_total and path else None
        short = self.gentle and total is not None and total < 0
        self.note.show("")
        if total is not None:
            ending = "=☹" if short else f"={total}"
        self.sum.show(sum_of(grid, path) + ending)
        return short

    def show_note(self, note: str) -> None:
        """Quiet digits in the sum's place, such as the game code."""
        self.sum.show("")
        self.note.show(note)

    def show_clock(self, left: int, whole: int, colour: int) -> None:
        """A round face that empties, and turns red near the end. With no time left, it goes."""
        steps = (left * CLOCK_STEPS + whole - 1) // whole
        if steps == self.time:
            return
        self.time, room = steps, self.width
        reveal(self.clock, steps > 0)
        if steps:
            self.kit.atlas.load("clock", steps - 1, self.clock.bitmap)  # type: ignore[arg-type]
            picture(self.clock, 0, colour if steps > 4 else RED)
            room = self.clock.x - 1
        self.sum.room = min(room // self.sum.sprite.tile_width, self.sum.sprite.width)
