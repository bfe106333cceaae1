"""A player's face and pile of cards. `seating` says where they go."""

from __future__ import annotations

from .faces import CALM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from ..kit import Kit

_CARD_IN_PLACE = 2


class Seat:
    def __init__(
        self, kit: Kit, look: int, big: bool, head: TileGrid, pile: TileGrid, places: bytes
    ) -> None:
        """`places` are the pile's tiles, in the order in which they fill."""
        self._kit = kit
        self._look = look
        self._big = big
        self._head = head
        self._pile = pile
        self._places = places
        self.mood = CALM
        self.cards = 0

    def next_place(self) -> tuple[int, int]:
        """The middle of the place that the next card will fill."""
        pile = self._pile
        row, column = divmod(self._places[: self.cards + 1][-1], pile.width)
        return (
            pile.x + (2 * column + 1) * pile.tile_width // 2,
            pile.y + (2 * row + 1) * pile.tile_height // 2,
        )

    def pile_up(self, cards: int) -> None:
        for place in self._places[self.cards : cards]:
            self._pile[place] = _CARD_IN_PLACE
        self.cards = cards

    def feel(self, mood: int) -> None:
        if mood != self.mood:
            self.mood = mood
            self._kit.face(self._look, mood, self._big, self._head.bitmap)  # type: ignore[arg-type]
