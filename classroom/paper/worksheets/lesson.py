"""The sheet that a game code gives, or a teacher's own puzzles."""

from dataclasses import dataclass
from functools import partial

from mathmaze_core.maze.dealer import Dealer
from mathmaze_core.maze.dealers.choosing import dealer_for
from mathmaze_core.maze.grid import side_of
from mathmaze_core.maze.levels import ANY
from mathmaze_core.maze.own_set import puzzles_in
from mathmaze_core.maze.topics import OWN, SUMS

from ...puzzles.deals import Deal, deals
from ...puzzles.notation import CARDS
from ..drawing.faces import draw_target
from ..words import Words
from .examples import example, with_ways_out
from .puzzle import Puzzle
from .rules import Rules
from .sheet import Sheet


@dataclass(frozen=True)
class Lesson:
    level: int = 2
    version: str = "full"
    reshuffle: int = 5
    rounds: int = 10
    topic: str = SUMS
    puzzles: bytes = b""  # her set, all of which takes the place of a topic's rounds

    @property
    def dealt(self) -> str:
        return OWN if self.puzzles else self.topic

    def dealer(self) -> Dealer:
        return dealer_for(0, self.dealt, self.level, self.version, self.reshuffle, self.puzzles)

    def name(self, words: Words) -> str:
        key = "level" if self.dealt == SUMS else f"topic_{self.dealt}"
        return words[key].format(level=self.level)

    def more_signs(self, words: Words) -> str:
        """What the rules have to add, with a space before it."""
        key = {3: "rule_times", 4: "rule_divide"}.get(self.dealer().signs)
        return f" {words[key]}" if key else ""

    def sheet(self, code: int, words: Words) -> Sheet:
        count = len(puzzles_in(self.puzzles)) if self.puzzles else self.rounds
        rounds = [
            *deals(code, self.level, self.version, self.reshuffle, count, self.dealt, self.puzzles)
        ]
        if rounds[0].card is None:
            rounds = [*with_ways_out(rounds, self.dealer().limits()[0])]
        puzzles = [
            Puzzle.of(deal, words["round"].format(round=deal.round), words["signs"])
            for deal in rounds
        ]
        if self.puzzles:
            return Sheet(self.name(words), "", self._rules(rounds, words), puzzles)
        label = f"{words['code'].format(code=code)}  ·  {self.name(words)}"
        # With the code and the level, these two set a handheld to the same rounds.
        reshuffle = words["reshuffle" if self.reshuffle else "reshuffle_late"]
        foot = f"{words[f'version_{self.version}']}  ·  {reshuffle}".format(rounds=self.reshuffle)
        return Sheet(label, foot, self._rules(rounds, words), puzzles)

    def _rules(self, rounds: list[Deal], words: Words) -> Rules:
        dealer, met = self.dealer(), sorted({deal.card for deal in rounds if deal.card is not None})
        cards = list(dealer.cards()) if met and not self.puzzles else met
        task = words["rule_target" if cards else "rule_free"] + self.more_signs(words)
        drawn = partial(draw_target, number=None, signs=words["signs"])
        signs = [
            (partial(drawn, card=card), words[f"demand_{CARDS[card]}"])
            for card in cards
            if card != ANY
        ]
        card = cards[-1 if dealer.signs > 2 else 0] if cards else None
        deal = example(card, side_of(rounds[0].grid), dealer.unit)
        worked = Puzzle.of(deal, words["example"], words["signs"])
        return Rules(f"{words['rule_path']}\n{task} {words['rule_squares']}", signs, worked)
