"""A finger on the cards: dragging traces, and a tap steps, goes back, turns a sign or hands in."""

from __future__ import annotations

from .answer import Answer
from .cards import Cards, way_to
from .keys import UP
from .touch import Touch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .cards import Spot
    from .touch import Keys

# In cards.
_TREMBLE = 0.3
_STRIDE = 0.1


class OnCards(Touch):
    takes_double = traces = True

    def __init__(self, app: Any) -> None:
        super().__init__(app)
        screen = self.screen
        self._game = screen._game if screen.phase == "tutorial" else screen.game
        self._answer = Answer(self._game)
        self._cards = Cards(self.layout)
        self._dragging = False

    def down(self, x: float, y: float) -> Keys:
        self._at = self._cards.measure(x, y)
        self._spot = self._brushed = self._cards.spot(*self._at)
        return ()

    def move(self, x: float, y: float) -> Keys:
        cards, (from_x, from_y) = self._cards, self._at
        x, y = cards.measure(x, y)
        far = max(abs(x - from_x), abs(y - from_y))
        if not self._dragging:
            if far < _TREMBLE:
                return
            self._dragging = True
            yield from self._take_hold()
        self._at = (x, y)
        # A fast finger reports only now and then, so the line between is followed too.
        strides = min(int(far / _STRIDE), 200) + 1
        for stride in range(1, strides + 1 if self.steers else 0):
            at = from_x + (x - from_x) * stride / strides, from_y + (y - from_y) * stride / strides
            spot = cards.spot(*at)
            if spot != self._spot and cards.firmly(*at):
                self._spot = spot
                yield from self._follow(spot)
            elif way_to(self._spot, spot) is not None:
                self._brushed = spot

    def up(self, x: float, y: float) -> Keys:
        yield from self.move(x, y)
        if not self._dragging:
            yield from self._tap()

    def _take_hold(self) -> Keys:
        """A drag starts on the path or next to its end. Any other is a child pointing."""
        answer, spot = self._answer, self._spot
        spots = answer.spots()
        if spot in spots:
            self.steers = True
            if spot != spots[-1] and self._cards.sign(spots, *self._at) is None:
                yield from answer.back_to(spots.index(spot))
        elif way_to(spots[-1], spot) is not None and self._game.answering is not None:
            self.steers = True
            yield from self._follow(spot)

    def _follow(self, spot: Spot) -> Keys:
        answer, card = self._answer, self._cards.inside(spot)
        if card != spot and answer.is_out():
            return
        spots = answer.spots()
        # Further back than a corner that was cut, the finger is crossing the path, not undoing it.
        if card in spots[-3:]:
            yield from answer.back_to(spots.index(card))
        elif card not in spots:
            (x, y), brushed = spots[-1], self._brushed
            if abs(card[0] - x) == abs(card[1] - y) == 1:
                corners = [at for at in ((card[0], y), (x, card[1])) if at not in spots]
                for corner in [brushed] if brushed in corners else corners[:1]:
                    yield from answer.step(corner)
            yield from answer.step(card)
        if card != spot and card == answer.spots()[-1]:
            yield from answer.step(spot if way_to(card, spot) is not None else (card[0], spot[1]))

    def _tap(self) -> Keys:
        answer, spot = self._answer, self._spot
        spots = answer.spots()
        sign = self._cards.sign(spots, *self._at)
        game, on_bar = self._game, spot[1] < -self._cards.rim
        if game.answering is None and game.rules.clock_ms:
            return ()  # a stray tap must not start the clock
        if game.answering is None and on_bar:
            offered = hasattr(game, "offers_hint") and game.offers_hint()
            return (UP,) if offered else answer.call()
        if self.screen.phase == "tutorial" and spot[1] > 0:
            return answer.button()  # its poster shows one
        if sign is not None:
            return answer.turn_sign(sign)
        if spot == spots[-1]:
            # Where a child only adds as yet, a second tap on a card is no wish for a minus.
            turns = spots[1:] and self.screen.table.flips
            return answer.turn_sign(len(spots) - 2) if turns else answer.call()
        if spot in spots:
            return answer.back_to(spots.index(spot))
        if answer.is_out() and spot != self._cards.inside(spot):
            return answer.button() if on_bar or way_to(spots[-1], spot) is not None else ()
        return answer.step(spot)
