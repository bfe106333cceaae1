"""The sheet that a game code gives."""

from dataclasses import dataclass
from functools import partial

from mathmaze_core.maze.levels import ANY, cards_in_play

from ..puzzles.deals import deals
from ..puzzles.notation import CARDS
from .examples import example, with_ways_out
from .faces import draw_target
from .puzzle import Puzzle
from .rules import Rules
from .sheet import Sheet
from .words import Words


@dataclass(frozen=True)
class Lesson:
    level: int
    version: str
    reshuffle: int
    rounds: int
    words: Words

    @property
    def cards(self) -> tuple[int, ...]:
        return () if self.version == "free" else cards_in_play(self.level, self.version)

    def sheet(self, code: int, name: str = "") -> Sheet:
        words = self.words
        rounds = deals(code, self.level, self.version, self.reshuffle, self.rounds)
        puzzles = [
            Puzzle.of(deal, words["round"].format(round=deal.round))
            for deal in (rounds if self.cards else with_ways_out(rounds, self.level))
        ]
        label = f"{words['code']}  ·  {words['level']}".format(code=code, level=self.level)
        # With the code and the level, these two set a handheld to the same rounds.
        reshuffle = words["reshuffle" if self.reshuffle else "reshuffle_late"]
        foot = f"{words[f'version_{self.version}']}  ·  {reshuffle}".format(rounds=self.reshuffle)
        return Sheet(label, foot, self._rules(), puzzles, name)

    def _rules(self) -> Rules:
        words, cards = self.words, self.cards
        task = words["rule_target" if cards else "rule_free"]
        signs = [
            (partial(draw_target, card=card, number=None), words[f"demand_{CARDS[card]}"])
            for card in cards
            if card != ANY
        ]
        worked = Puzzle.of(example(cards[0] if cards else None), words["example"])
        return Rules(f"{words['rule_path']}\n{task} {words['rule_squares']}", signs, worked)
