"""The cards, and the wall around them.

A path is a ribbon: its cards take its colour and reach over the gutters to each other, and its
signs lie there. So nothing is drawn across a card, and a digit is always whole.
"""

from __future__ import annotations

from mathmaze_core.maze.grid import CELLS, CENTRE
from mathmaze_core.maze.path import DIRECTION, cells_of

from ..colours import BLACK, GOLD, GREEN, LOOKS, PALE, PURPLE, WALL, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mathmaze_core.maze.grid import Grid

    from ..canvas.canvas import Box, Canvas

    # For each card, 0 or its shade with four bits for each of its sides above that.
    Ribbon = list[int]

# How a card lies.
FACE_UP = 0
FACE_DOWN = 1
TURNING = 2
NOT_DEALT = 3
# What a card's side can have. The signs follow the first.
_WAY_OUT = 1
_WAY_TAKEN = 2
_JOINED = 3
_FIRST_SIGN = 4
_EVERY_CELL = 0x1FFFFFF
# A ribbon's shades. A look is added to the first two.
BRIGHT = 1
FAINT = 6
HINT = 11
SHADE = 15
SHADES = (0,) + LOOKS + PALE + (GOLD,)


def weave(cards: Ribbon, path: bytes, shade: int, signed: bool = True) -> None:
    """Lays a path over a ribbon. What goes on from under it keeps its half of a sign."""
    cells = cells_of(path)
    for cell in cells:
        cards[cell] = cards[cell] & ~SHADE | shade
    for place, step in enumerate(path):
        way, join = step & DIRECTION, _FIRST_SIGN + (step >> 2) if signed else _JOINED
        for end in (0, 1):
            cell, shift = cells[place + end], 4 + 4 * (way ^ end)
            cards[cell] = cards[cell] & ~(15 << shift) | join << shift


class GridView:
    # `laying` works these out. A card's box takes in half of each gutter.
    x = y = pitch_x = pitch_y = sign = 0
    walls: tuple[Box, ...]  # by direction
    wide = False  # its cards need room for three digits
    dots = 0  # as `marks.DOTS`, if × and ÷ are written so

    def __init__(self, side: int, dotted: bool) -> None:
        self.side = side
        self.dotted = dotted
        self.numbers: Grid = bytes(CELLS)
        self.wall = WALL
        self.lying = bytearray([NOT_DEALT] * CELLS)
        self.papers = [WHITE] * CELLS
        # By cell: what draws it in place of `draw_number`, from the same arguments.
        self.faces: dict[int, Callable[[Canvas, int, int, int], None]] = {}
        self.stale = _EVERY_CELL  # a bit for each card that is not as it was drawn
        self._lit = 0  # a bit for each card that a long search has lit
        self._ribbon = [0] * CELLS
        self._ways_out = (0, 0, 0)  # the card, a bit for each way, and the arrows' colour
        self._figures: dict[int, str] = {}
        self._clears = 0

    def lay(self, numbers: Grid, lying: int = FACE_UP) -> None:
        self.numbers, self.stale = numbers, _EVERY_CELL
        self.lying = bytearray([lying] * CELLS)
        self._figures = {number: str(number) for number in numbers}
        self._widest = len(str(max(numbers)))

    def turn(self, cell: int, lying: int) -> None:
        if self.lying[cell] != lying:
            self.lying[cell] = lying
            self.stale |= 1 << cell

    def colour(self, cell: int, paper: int) -> None:
        if self.papers[cell] != paper:
            self.papers[cell] = paper
            self.stale |= 1 << cell

    def light(self, cells: int) -> None:
        """`cells` has a bit for each."""
        self.stale |= self._lit ^ cells
        self._lit = cells

    def show_ribbon(self, cards: Ribbon, cell: int = 0, ways: int = 0, out: bool = False) -> None:
        """`ways` has a bit for each side of that `cell` that leads out of the maze."""
        for way in range(4):
            if ways >> way & 1:
                cards[cell] |= (_WAY_TAKEN if out else _WAY_OUT) << 4 + 4 * way
        for each in range(CELLS):
            if self._ribbon[each] != cards[each]:
                self.stale |= 1 << each
        self._ribbon, self._ways_out = cards, (cell, ways, GREEN if out else GOLD)

    def box_of(self, cell: int) -> Box:
        return self._x_of(cell), self._y_of(cell), self.pitch_x, self.pitch_y

    def _x_of(self, cell: int) -> int:
        return self.x + (cell % 5 - 2 + self.side // 2) * self.pitch_x

    def _y_of(self, cell: int) -> int:
        return self.y + (cell // 5 - 2 + self.side // 2) * self.pitch_y

    def draw_walls(self, canvas: Canvas) -> None:
        cell, ways, colour = self._ways_out
        for way in range(4):
            box, arrow = self.walls[way], ways >> way & 1 and (cell, colour)
            if canvas.patch(box, self.wall, arrow) and arrow:
                # In a patch of its own, since a long and narrow one with a picture is slow.
                x, y = self._x_of(cell), self._y_of(cell)
                if way < 2:
                    canvas.begin(x, box[1], self.pitch_x, box[3], self.wall)
                else:
                    canvas.begin(box[0], y + self.pitch_y // 2 - 8, box[2], 17, self.wall)
                self._draw_side(canvas, x, y, way, "ways_out", way, colour)

    def draw_cards(self, canvas: Canvas) -> None:
        """It allocates nothing, so that cards can light up while players search."""
        if self._clears != canvas.clears:
            self._clears, self.stale = canvas.clears, _EVERY_CELL
        stale = self.stale & (_EVERY_CELL if self.side == 5 else 0x739C0)
        numbers, lying, papers = self.numbers, self.lying, self.papers
        cell = self.stale = 0
        while stale:
            while not stale >> cell & 1:
                cell += 1
            stale ^= 1 << cell
            self._draw_card(canvas, cell)
            # Cards that look the same are composed once.
            for twin in range(cell + 1, CELLS if stale and self._is_plain(cell) else 0):
                if numbers[twin] == numbers[cell] and stale >> twin & 1:  # noqa: SIM102
                    if (
                        lying[twin] == lying[cell]
                        and papers[twin] == papers[cell]
                        and self._is_plain(twin)
                    ):
                        stale ^= 1 << twin
                        canvas.again(self._x_of(twin), self._y_of(twin))

    def _is_plain(self, cell: int) -> bool:
        return not (
            cell == CENTRE or self._lit >> cell & 1 or self._ribbon[cell] or cell in self.faces
        )

    def _draw_card(self, canvas: Canvas, cell: int) -> None:
        x, y = self._x_of(cell), self._y_of(cell)
        width, height = self.pitch_x, self.pitch_y
        lying, rim = self.lying[cell], canvas.gap - 1
        canvas.begin(x, y, width, height, PURPLE if cell == CENTRE else BLACK)
        if lying == NOT_DEALT:
            return
        paper = GOLD if self._lit >> cell & 1 else self.papers[cell]
        paper, sides = SHADES[self._ribbon[cell] & SHADE] or paper, self._ribbon[cell] >> 4
        inset = rim + (cell == CENTRE)
        across = width // 3 if lying == TURNING else inset
        canvas.box(x + across, y + inset, width - 2 * across, height - 2 * inset, paper, 2 * rim)
        if lying == FACE_DOWN:
            across, down = canvas.size_of("back")
            canvas.picture(
                "back", 0, x + (width - across + 1) // 2, y + (height - down + 1) // 2, PURPLE
            )
        elif lying == FACE_UP and cell in self.faces:
            self.faces[cell](canvas, cell, x, y)
        elif lying == FACE_UP:
            self.draw_number(canvas, cell, x, y)
        for way in range(4 if sides else 0):
            side = sides >> 4 * way & 15
            if side >= _JOINED:
                reach = inset + 2 * rim
                if way < 2:
                    canvas.box(
                        x + inset, y + way * (height - reach), width - 2 * inset, reach, paper
                    )
                else:
                    canvas.box(
                        x + (way - 2) * (width - reach), y + inset, reach, height - 2 * inset, paper
                    )
        for way in range(4 if sides else 0):
            side = sides >> 4 * way & 15
            if side >= _FIRST_SIGN:
                page = side - _FIRST_SIGN
                self._draw_side(canvas, x, y, way, "signs", page + self.dots * (page > 1), PURPLE)
            elif 0 < side < _JOINED:
                self._draw_side(canvas, x, y, way, "ways_out", way, self._ways_out[2])

    def draw_number(self, canvas: Canvas, cell: int, x: int, y: int, tab: int = 0) -> None:
        """Within the part of the card that no sign reaches. `x` and `y` are its box's."""
        number, reach = self.numbers[cell], self.sign // 2
        margin = reach + (not self.wide)
        width, height = self.pitch_x - 2 * margin - tab, self.pitch_y - self.sign - 2
        x += margin + tab
        y += reach + 2
        figures = self._figures[number]
        if self.dotted and number < 10:
            # The dots stand in pairs, so that odd and even look different.
            dot, rows = (height + 2) // 6 if height > 20 else 2, (number + 1) // 2
            down = min(dot + 1, (height + 1) // max(rows, 3))
            width -= 2 * dot + 3
            floor = y + (height + rows * down) // 2 - down + 1
            for n in range(number):
                left = x + width + 2 + n % 2 * (dot + 1)
                canvas.box(left, floor - n // 2 * down, dot, max(1, down - 1), PURPLE, dot // 2)
        elif len(figures) < self._widest:
            # So that its digits are no larger than the other cards'.
            x += (width - width * len(figures) // self._widest) // 2
            width = width * len(figures) // self._widest
        canvas.number(figures, x, y, width, height, BLACK)

    def _draw_side(
        self, canvas: Canvas, x: int, y: int, way: int, sheet: str, page: int, tint: int
    ) -> None:
        """A picture in the middle of one side of a card's box, half outside it."""
        half, back = self.sign // 2, 0
        if sheet == "ways_out":
            half, back = half + 2, way & 1
        x += self.pitch_x // 2 if way < 2 else (way - 2) * self.pitch_x - back
        y += self.pitch_y // 2 if way > 1 else way * self.pitch_y - back
        canvas.picture(sheet, page, x - half, y - half, tint)
