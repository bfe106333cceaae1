"""The rules, under any order of calls, answers, skips and power cuts."""

import random

import pytest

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


class Rounds:
    def __init__(self, code, **chosen):
        self.settings = Settings(["en"], 4)
        self.settings.from_file = chosen
        coach = Coach(chosen["level"]) if chosen["mode"] == "practice" else None
        self.game = Game(code, agreed(self.settings))
        self.game.coach = coach
        self.game.next_round()
        self.scores = list(self.game.scores)

    def deal(self):
        self.game.next_round()
        assert self.game.error_card is None

    def call(self, player):
        game, before = self.game, self.game.answering
        if game.call(player):
            assert before is None and player != game.error_card
        else:
            assert game.answering == before

    def answer(self, right):
        game, player = self.game, self.game.answering
        game.trace.path = game.solution() if right else slip(game.solution())
        game.trace.guess = total_of(game.dealer.grid, game.solution())
        assert (game.hand_in() is None) == right
        self.scores[player] += right
        if not right and game.rules.racing:
            assert game.error_card == player and not game.decided

    def skip(self):
        self.game.skip()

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

    def scores_rise_only_by_right_answers(self):
        assert self.game.scores == self.scores

    def at_most_one_player_is_out(self):
        game = self.game
        if game.answering is None and not game.decided:
            able = sum(game.may_call(player) for player in range(4))
            out = game.error_card is not None
            assert able == (1 if game.rules.in_turns else game.rules.players - out)
            assert able > 0

    def a_winner_has_reached_their_goal(self):
        for player in self.game.winners():
            assert self.game.cards_of(player) >= self.game.rules.goals[player]


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("mode", ROUND_MODES)
def test_the_rules_hold_under_any_order_of_moves(mode, version):
    luck = random.Random(mode + version)
    for level in (1, 2, 3, 4, 5) * 2:
        chosen = {"level": level, "players": luck.randint(2, 4), "win": luck.randint(1, 6)}
        rounds = Rounds(luck.randrange(100_000), mode=mode, version=version, **chosen)
        for _ in range(60):
            game = rounds.game
            moves = [(rounds.call, luck.randrange(4))] * 4
            moves += [(rounds.answer, luck.random() < 0.5)] * 8 * (game.answering is not None)
            moves += [(rounds.skip,)] * (not game.decided)
            if not game.winners():
                moves += [(rounds.cut_the_power,)] + [(rounds.deal,)] * 4 * game.decided
            move, *arguments = luck.choice(moves)
            move(*arguments)
            rounds.scores_rise_only_by_right_answers()
            rounds.at_most_one_player_is_out()
            rounds.a_winner_has_reached_their_goal()
