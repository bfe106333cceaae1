"""A finger that is drawn over the cards traces a path."""

from __future__ import annotations

from .moves import Moves, way_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.game import Game

    from ..views.table import Table
    from .moves import Keys, Spot

# In cards. A finger that only brushes a card has not stepped on it.
_FIRMLY = 0.38
_STRIDE = 0.1


class Drag:
    def __init__(self, table: Table, game: Game, x: float, y: float) -> None:
        self._grid = table.grid
        self._rim = table.grid.side // 2
        self._game = game
        self._moves = Moves(game)
        self._at = self._measure(x, y)
        self._spot = self._brushed = self._spot_at(self._at)
        self.holds = False

    def __call__(self, x: float, y: float) -> Keys:
        (from_x, from_y), (x, y) = self._at, self._measure(x, y)
        if not self.holds:
            yield from self._take_hold()
        self._at = (x, y)
        if not self.holds:
            # It may come to rest on the centre card, and wait there for the call.
            if self._moves.player() is None:
                self._spot = self._brushed = self._spot_at(self._at)
            return
        # A fast finger reports only now and then, so the line between is followed too.
        strides = min(int(max(abs(x - from_x), abs(y - from_y)) / _STRIDE), 200) + 1
        for stride in range(1, strides + 1):
            at = from_x + (x - from_x) * stride / strides, from_y + (y - from_y) * stride / strides
            spot = self._spot_at(at)
            if spot != self._spot and all(
                abs(n) > self._rim or abs(n - round(n)) < _FIRMLY for n in at
            ):
                self._spot = spot
                yield from self._follow(spot)
            elif way_to(self._spot, spot) is not None:
                self._brushed = spot

    def _take_hold(self) -> Keys:
        """A drag starts on the path or next to its end. Any other is a child pointing."""
        moves, spot = self._moves, self._spot
        spots = moves.spots()
        if moves.player() is None:
            return
        if spot in spots:
            self.holds = True
            if spot != spots[-1] and all(abs(n - round(n)) < _FIRMLY for n in self._at):
                yield from moves.back_to(spots.index(spot))
        elif way_to(spots[-1], spot) is not None and self._game.answering is not None:
            self.holds = True
            yield from self._follow(spot)

    def _follow(self, spot: Spot) -> Keys:
        moves, rim = self._moves, self._rim
        card = max(-rim, min(rim, spot[0])), max(-rim, min(rim, spot[1]))
        if card != spot and moves.is_out():
            return
        spots = moves.spots()
        # Further back than a corner that was cut, the finger is crossing the path, not undoing it.
        if card in spots[-3:]:
            yield from moves.back_to(spots.index(card))
        elif card not in spots:
            (x, y), brushed = spots[-1], self._brushed
            if abs(card[0] - x) == abs(card[1] - y) == 1:
                corners = [at for at in ((card[0], y), (x, card[1])) if at not in spots]
                for corner in [brushed] if brushed in corners else corners[:1]:
                    yield from moves.step(corner)
            yield from moves.step(card)
        if card != spot and card == moves.spots()[-1]:
            yield from moves.step(spot if way_to(card, spot) is not None else (card[0], spot[1]))

    def _measure(self, x: float, y: float) -> tuple[float, float]:
        """From pixels to cards from the centre."""
        grid, middle = self._grid, self._grid.side / 2
        return (x - grid.x) / grid.pitch_x - middle, (y - grid.y) / grid.pitch_y - middle

    def _spot_at(self, at: tuple[float, float]) -> Spot:
        """All that lies outside the maze counts as one more ring of cards."""
        ring = self._rim + 1
        return max(-ring, min(ring, round(at[0]))), max(-ring, min(ring, round(at[1])))
