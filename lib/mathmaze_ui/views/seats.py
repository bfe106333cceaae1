"""Each player's shape, cards and progress, on the side of their button."""

from __future__ import annotations

import displayio

from mathmaze_core.game import ROBOT

from .. import marks
from ..colours import WALL
from .shapes import block, picture, reveal
from .strip import Strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.game import Game

    from ..atlas import Sheet
    from ..board import Seats
    from ..kit import Kit


def look_of(game: Game, player: int) -> int:
    """The number of both the player's shape and their colour."""
    return marks.ROBOT if game.rules.mode == "robot" and player == ROBOT else player


class _Seat:
    def __init__(self, kit: Kit, digits: Sheet, look: int, group: displayio.Group) -> None:
        """Drawn around x = 0."""
        size, gap = kit.layout.mark, kit.layout.gap
        self._look = look
        self._size = size
        self._digit = digits.width
        self._shape = kit.marks.sprite(look, -(size // 2), 0, look)
        self._cards = Strip(digits, look, 0, size + gap - 1, 2)
        bottom = size + digits.height + 2 * gap - 1
        self._progress = block(look, -(size // 2), bottom, 1, gap + 1)
        track = block(WALL, -(size // 2), bottom, size, gap + 1)
        for part in (self._shape, self._cards.sprite, track, self._progress):
            group.append(part)

    def show(self, cards: int, goal: int, holds_error_card: bool) -> None:
        picture(self._shape, marks.ERROR_CARD if holds_error_card else self._look, self._look)
        if str(cards) != self._cards.text:
            self._cards.show(str(cards))
            self._cards.sprite.x = -(len(str(cards)) * self._digit // 2)
            self._progress.width = max(1, self._size * min(cards, goal) // goal)
            reveal(self._progress, cards > 0)


class SeatsView:
    def __init__(self, kit: Kit, seats: Seats, digits: Sheet, game: Game) -> None:
        self._game = game
        self.group = displayio.Group()
        self.places: dict[int, tuple[int, int]] = {}  # each shape's top left corner
        self._seats: dict[int, _Seat] = {}
        layout = kit.layout
        height = layout.mark + digits.height + 3 * layout.gap
        sides = [[player for player in side if player < game.rules.players] for side in seats]
        middles = (layout.left_width // 2, layout.width - layout.right_width // 2)
        tops = (layout.bar_height, max(layout.bar_height, layout.target_height))
        roomy = min(layout.left_width, layout.right_width) > 3 * layout.mark
        scale = 2 if roomy and 2 * height * len(sides[1]) <= layout.height - tops[1] else 1
        for side in range(2):
            # Facing players sit level with each other.
            top = tops[1] if len(sides[0]) == len(sides[1]) else tops[side]
            for place, player in enumerate(sides[side]):
                room = (layout.height - top) // len(sides[side])
                y = top + place * room + (room - height * scale) // 2
                group = displayio.Group(x=middles[side], y=y, scale=scale)
                self._seats[player] = _Seat(kit, digits, self.look(player), group)
                self.places[player] = (middles[side] - layout.mark // 2, y)
                self.group.append(group)
        self.show()

    def look(self, player: int) -> int:
        return look_of(self._game, player)

    def show(self) -> None:
        game = self._game
        for player, goal in enumerate(game.rules.goals):
            self._seats[player].show(game.cards_of(player), goal, game.error_card == player)
