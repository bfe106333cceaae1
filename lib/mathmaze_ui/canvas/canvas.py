"""All that a screen knows of drawing: a size, a few verbs, and what it drew last.

A screen draws in *patches*. A patch is a box with a ground colour; the verbs that follow are cut
to it, and it goes up whole, so nothing flickers. Colours are 0xRRGGBB.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Box = tuple[int, int, int, int]  # x, y, width and height


class Canvas:
    # A handheld's drive has none of the code that an `if` on these guards.
    fingers = False  # the screens show buttons to tap
    tapping = False  # the child last used those, and not keys
    still = False  # the child has asked for less motion

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.large = large = min(width, height) >= 240  # which of the art's two sizes
        self.gap = 3 if large else 2
        self.line = 19 if large else 11  # the height of a line of text
        self.mark = 18 if large else 11  # the size of a small picture
        self.card = 38 if large else 22  # the width that a handheld paints quickest
        self.clears = 0
        self._drawn: dict[Box, object] = {}
        self._hovering: tuple[str, int, int, int, int] | None = None

    def clear(self, ground: int | None = 0) -> None:
        """Starts a new picture. One whose patches cover everything needs no `ground`."""
        self._drawn = {}
        self._hovering = None
        self.clears += 1
        if ground is not None:
            self.begin(0, 0, self.width, self.height, ground)

    def patch(self, box: Box, ground: int, state: object = None) -> bool:
        """Begins a patch, unless that box shows this state already. Returns whether to draw."""
        if ground:
            state = (ground, state)
        if self._drawn.get(box, self) == state:
            return False
        self._drawn[box] = state
        self.show()  # here, and not from `begin`, since the stack is small
        self.begin(box[0], box[1], box[2], box[3], ground)
        return True

    def forget(self, x: int, y: int, width: int, height: int) -> None:
        """The patches that touch this box will be drawn again."""
        for box in list(self._drawn):
            if x - box[2] < box[0] < x + width and y - box[3] < box[1] < y + height:
                del self._drawn[box]

    def hover(self, sheet: str, page: int = 0, x: int = 0, y: int = 0, tint: int = 0) -> None:
        """Moves the one picture that floats over the patches. No `sheet` takes it away."""
        old = self._hovering
        self._hovering = new = (sheet, page, x, y, tint) if sheet else None
        for place in (old, new) if old != new else ():
            if place:
                width, height = self.size_of(place[0], place[1])
                self.forget(place[2], place[3], width, height)

    def shed(self) -> None:
        """Lets go of all that it remembers, so the next picture is drawn whole."""
        self.clear(None)

    def lend(self) -> memoryview:
        """4,096 bytes, which are the caller's until the next picture."""
        return memoryview(bytearray(4096))

    # Each host provides the rest.

    def begin(self, x: int, y: int, width: int, height: int, ground: int) -> None:
        """Begins a patch that its view keeps track of. The patch before it is finished."""
        raise NotImplementedError

    def again(self, x: int, y: int) -> None:
        """Puts the patch that was drawn last in one more place."""
        raise NotImplementedError

    def show(self) -> None:
        """Finishes the last patch, with whatever hovers over it."""
        raise NotImplementedError

    def box(self, x: int, y: int, width: int, height: int, colour: int, radius: int = 0) -> None:
        raise NotImplementedError

    def picture(self, sheet: str, page: int, x: int, y: int, tint: int = 0, scale: int = 1) -> None:
        """A sheet such as "marks" is in the game's art file, and "pupils.faces" in another."""
        raise NotImplementedError

    def size_of(self, sheet: str, page: int = 0) -> tuple[int, int]:
        raise NotImplementedError

    def number(self, figures: str, x: int, y: int, width: int, height: int, colour: int) -> None:
        """Digits and signs, as large as fit, each in the middle of an equal share of the box."""
        raise NotImplementedError

    def text(self, words: str, x: int, y: int, colour: int, width: int = 0) -> None:
        """One `line` of words, which starts at `x`, or is centred in `width` from there."""
        raise NotImplementedError

    def measure(self, words: str) -> int:
        raise NotImplementedError

    def wrap(self, words: str, width: int) -> list[str]:
        """A text's lines, for a page of that width."""
        raise NotImplementedError

    def cells(self, box: Box, across: int, down: int) -> list[Box]:
        """The places of a list or a table within a box, row by row."""
        raise NotImplementedError
