"""The rules, under any order of calls, answers, skips and power cuts."""

from hypothesis import settings
from hypothesis import strategies as some
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from mathmaze_core.maze.path import total_of
from mathmaze_core.play.coach import Coach
from mathmaze_core.play.game import Game
from mathmaze_core.play.modes import VERSIONS
from mathmaze_core.play.rules import agreed
from mathmaze_core.saves.practice import coach_from, pack_coach
from mathmaze_core.saves.read_game import read_game
from mathmaze_core.saves.write_game import pack_game
from mathmaze_core.settings.in_force import Settings
from simulator.desktop.playtest import slip

from ..running import ROUND_MODES


class Rounds(RuleBasedStateMachine):
    @initialize(
        mode=some.sampled_from(ROUND_MODES),
        version=some.sampled_from(VERSIONS),
        level=some.integers(1, 5),
        players=some.integers(2, 4),
        win=some.integers(1, 6),
        code=some.integers(0, 99999),
    )
    def begin(self, code, **chosen):
        self.settings = Settings(["en"], 4)
        self.settings.from_file = chosen
        coach = Coach(chosen["level"]) if chosen["mode"] == "practice" else None
        self.game = Game(code, agreed(self.settings))
        self.game.coach = coach
        self.game.next_round()
        self.scores = list(self.game.scores)

    @precondition(lambda self: self.game.decided and not self.game.winners())
    @rule()
    def deal(self):
        self.game.next_round()
        assert self.game.error_card is None

    @rule(player=some.integers(0, 3))
    def call(self, player):
        game, before = self.game, self.game.answering
        if game.call(player):
            assert before is None and player != game.error_card
        else:
            assert game.answering == before

    @precondition(lambda self: self.game.answering is not None)
    @rule(right=some.booleans())
    def answer(self, right):
        game, player = self.game, self.game.answering
        game.trace.path = game.solution() if right else slip(game.solution())
        game.trace.guess = total_of(game.dealer.grid, game.solution())
        assert (game.hand_in() is None) == right
        self.scores[player] += right
        if not right and game.rules.racing:
            assert game.error_card == player and not game.decided

    @precondition(lambda self: not self.game.decided)
    @rule()
    def skip(self):
        self.game.skip()

    @precondition(lambda self: not self.game.winners())
    @rule()
    def cut_the_power(self):
        before = self.game
        save = pack_game(before)
        self.game = after = read_game(save)
        if before.coach:
            after.coach = coach_from(pack_coach(before.coach), before.rules.level)
            assert pack_coach(after.coach) == pack_coach(before.coach)
        assert pack_game(after) == save
        assert (after.error_card, after.turn()) == (before.error_card, before.turn())
        if before.decided:
            before.next_round()
            after.next_round()
        assert (after.dealer.grid, after.dealer.target) == (
            before.dealer.grid,
            before.dealer.target,
        )

    @invariant()
    def scores_rise_only_by_right_answers(self):
        assert self.game.scores == self.scores

    @invariant()
    def at_most_one_player_is_out(self):
        game = self.game
        if game.answering is None and not game.decided:
            able = sum(game.may_call(player) for player in range(4))
            out = game.error_card is not None
            assert able == (1 if game.rules.in_turns else game.rules.players - out)
            assert able > 0

    @invariant()
    def a_winner_has_reached_their_goal(self):
        for player in self.game.winners():
            assert self.game.cards_of(player) >= self.game.rules.goals[player]


TestRounds = Rounds.TestCase
TestRounds.settings = settings(max_examples=150, stateful_step_count=60)
