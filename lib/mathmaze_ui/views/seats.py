"""Each player's shape, cards and progress, on the side of their button."""

from __future__ import annotations

import displayio

from .. import marks
from ..colours import WALL
from .shapes import block, picture, reveal
from .strip import Strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.game import Game

    from ..atlas import Sheet
    from ..board import Seats
    from ..kit import Kit


def look_of(game: Game, player: int) -> int:
    """The number of both the player's shape and their colour."""
    return marks.ROBOT if player == game.rules.robot else player


class _Seat:
    def __init__(self, shapes: Sheet, digits: Sheet, gap: int, look: int, x: int, y: int) -> None:
        """`x` is its middle and `y` its top."""
        size = self._size = shapes.width
        self._look = look
        self._digit = digits.width
        self.group = displayio.Group(x=x, y=y)
        # A seat's own sheet has just its shape and the error card.
        self._tiles = (0, 1) if shapes.bitmap.width == 2 * size else (look, marks.ERROR_CARD)
        self._shape = shapes.sprite(look, -(size // 2), 0, self._tiles[0])
        self._cards = Strip(digits, look, 0, size + gap, 2)
        bottom = size + digits.height + 2 * gap
        self._progress = block(look, -(size // 2), bottom, 1, gap + 1)
        track = block(WALL, -(size // 2), bottom, size, gap + 1)
        for part in (self._shape, self._cards.sprite, track, self._progress):
            self.group.append(part)

    def show(self, cards: int, goal: int, holds_error_card: bool) -> None:
        picture(self._shape, self._tiles[holds_error_card], self._look)
        if str(cards) != self._cards.text:
            self._cards.show(str(cards))
            self._cards.sprite.x = -(len(str(cards)) * self._digit // 2)
            self._progress.width = max(1, self._size * min(cards, goal) // goal)
            reveal(self._progress, cards > 0)


class SeatsView:
    def __init__(self, kit: Kit, seats: Seats, game: Game, digits: Sheet) -> None:
        self._game = game
        self.group = displayio.Group()
        self._seats: dict[int, _Seat] = {}
        layout = kit.layout
        sides = [[player for player in side if player < game.rules.players] for side in seats]
        widths = (layout.left_width, layout.right_width)
        roomy = [widths[side] >= 2 * kit.big_digits.width or not sides[side] for side in (0, 1)]
        big = layout.art == "large" and all(roomy) and max(len(sides[0]), len(sides[1])) <= 2
        if big:
            digits = kit.big_digits
        top = max(layout.bar_height, layout.target_height)
        for side, x in enumerate((widths[0] // 2, layout.width - widths[1] // 2)):
            for place, player in enumerate(sides[side]):
                look, room = self.look(player), (layout.height - top) // len(sides[side])
                shapes = kit.atlas.load(f"seat{look}") if big else kit.marks
                y = (
                    top
                    + place * room
                    + (room - shapes.height - digits.height - 3 * layout.gap) // 2
                )
                self._seats[player] = _Seat(shapes, digits, layout.gap, look, x, y)
                self.group.append(self._seats[player].group)
        self.show()

    def place_of(self, player: int) -> tuple[int, int]:
        group = self._seats[player].group
        return group.x, group.y + 8

    def look(self, player: int) -> int:
        return look_of(self._game, player)

    def show(self) -> None:
        game = self._game
        for player, goal in enumerate(game.rules.goals):
            self._seats[player].show(game.cards_of(player), goal, game.error_card == player)
