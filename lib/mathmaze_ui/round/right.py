"""A right answer: the target card flies to the winner's pile, and a wave runs along the path."""

from __future__ import annotations

from .. import marks, sound
from ..colours import BLACK, GREEN, RED, WHITE
from ..views.faces import CALM, HAPPY
from ..views.grid import TRACED
from .at_table import REACT_MS, AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sitting import Sitting

_WAVE_MS = 130


class Right(AtTable):
    phase = "right"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        game = self.game
        self._look = sitting.looks[game.answered]
        self._card = sitting.kit.marks.sprite(
            (WHITE, GREEN, RED)[game.dealer.card], 0, 0, marks.CARD
        )
        self._card.hidden = True
        self.group.append(self._card)
        self.table.bar.show_clock(0, 1, 0)
        if not self.table.layout.aids:  # or the words would take its place
            self.table.bar.show_sum(game.trace.grid, game.trace.path, True)
        self.table.bar.say("right", marks.TICK, GREEN)
        self.wake_at = REACT_MS

    def shown(self) -> None:
        self.sound.play(sound.RIGHT)

    def settle(self) -> None:
        game = self.game
        self.table.answering(GREEN)
        self.turn_cards()
        self.feel(game.answered, HAPPY, HAPPY if game.rules.team else CALM)

    def animate(self) -> None:
        path = self.game.trace.path
        if self.table.path.steps == path:
            self.table.grid.ribbon(TRACED, path, self._look, self.frame % (len(path) + 2))
        self.wake_at = self.age + _WAVE_MS

    def show(self, happened: int) -> None:
        beat, beats, card = self.referee.beat, self.referee.beats, self._card
        layout, size = self.table.layout, card.tile_width
        if beat == beats:
            self.group.remove(card)
            for player, seat in enumerate(self.sitting.seats):
                seat.pile_up(self.game.cards_of(player))
            trace = self.game.trace
            self.table.show_path(trace.grid, trace.path, self._look, len(trace.path))
            return
        if not self.sitting.seats:
            return
        if beat == 1:
            self.table.target.cover(BLACK, "prize")
        # Along the top and then down the side, hopping over the sum, so that it covers no digit.
        x, y = self.sitting.seats[self.game.answered].next_place()
        start = layout.width - layout.target_width // 2
        across = abs(x - start)
        gone = (across + y) * beat // (beats - 1)
        card.x = (x if gone > across else start + gone * (1 if x > start else -1)) - size // 2
        down = gone - across - size // 2
        card.y = 0 if down <= 0 else max(down, layout.bar_height)
        card.hidden = False


SCREEN = Right
