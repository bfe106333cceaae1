"""The sheet that a game code gives."""

from dataclasses import dataclass
from functools import partial

from mathmaze_core.maze.levels import ANY, cards_in_play

from ...puzzles.deals import deals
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

    @property
    def cards(self) -> tuple[int, ...]:
        return () if self.version == "free" else cards_in_play(self.level, self.version)

    def sheet(self, code: int, words: Words) -> Sheet:
        rounds = deals(code, self.level, self.version, self.reshuffle, self.rounds)
        puzzles = [
            Puzzle.of(deal, words["round"].format(round=deal.round))
            for deal in (rounds if self.cards else with_ways_out(rounds, self.level))
        ]
        label = f"{words['code']}  ·  {words['level']}".format(code=code, level=self.level)
        # With the code and the level, these two set a handheld to the same rounds.
        reshuffle = words["reshuffle" if self.reshuffle else "reshuffle_late"]
        foot = f"{words[f'version_{self.version}']}  ·  {reshuffle}".format(rounds=self.reshuffle)
        return Sheet(label, foot, self._rules(words), puzzles)

    def _rules(self, words: Words) -> Rules:
        cards = self.cards
        task = words["rule_target" if cards else "rule_free"]
        signs = [
            (partial(draw_target, card=card, number=None), words[f"demand_{CARDS[card]}"])
            for card in cards
            if card != ANY
        ]
        worked = Puzzle.of(example(cards[0] if cards else None), words["example"])
        return Rules(f"{words['rule_path']}\n{task} {words['rule_squares']}", signs, worked)
