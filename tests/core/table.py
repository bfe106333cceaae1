"""A game with the core alone, and a clock that the test moves."""

from mathmaze_core.maze.dice import Dice
from mathmaze_core.maze.grid import UP
from mathmaze_core.maze.path import MINUS, total_of
from mathmaze_core.play.actions import PRESS
from mathmaze_core.play.coach import Coach
from mathmaze_core.play.game import Game
from mathmaze_core.play.keys_for import keys_for
from mathmaze_core.play.referee import Referee
from mathmaze_core.play.rules import agreed
from mathmaze_core.settings.in_force import Settings
from mathmaze_core.ticks import PERIOD


def rules_of(**chosen):
    settings = Settings(["en"], 4)
    settings.from_file = chosen
    return agreed(settings)


def dealt(code=7, **chosen):
    """A game in its first round."""
    game = Game(code, rules_of(**chosen))
    game.coach = Coach(game.rules.level) if game.rules.coached else None
    game.next_round()
    return game


def answer(game, player, right=True, path=None):
    """Hands in the solution or `path`; unless `right`, with its last sign turned."""
    path = path or game.solution()
    assert game.call(player)
    game.trace.guess = total_of(game.dealer.grid, path)
    game.trace.path = path if right else path[:-1] + bytes([path[-1] ^ MINUS])
    return game.hand_in()


def steps(text):
    """A path such as "U+ R-"."""
    return bytes("UDLR".index(way) | MINUS * (sign == "-") for way, sign in text.split())


class Luck:
    """Dice that give these numbers, and note the limits that they were asked for."""

    def __init__(self, *numbers):
        self.numbers, self.limits = list(numbers), []

    def below(self, limit):
        self.limits.append(limit)
        return self.numbers.pop(0)


class Table:
    def __init__(self, luck=None, **chosen):
        self.game = Game(7, rules_of(**chosen))
        self.game.coach = Coach(2) if self.game.rules.coached else None
        self.ms = PERIOD - 9000  # so that every game meets the wrap
        self.referee = Referee(self.game, luck or Dice(1), self.ms)

    def act(self, action, player=0):
        return self.referee.act(player, action, self.ms % PERIOD)

    def next_event(self):
        """Lets time pass until the Referee is due. Returns how long, and what it then did."""
        early, late = -1, 1_000_000
        while late - early > 1:
            middle = (early + late) // 2
            due = self.referee.is_due((self.ms + middle) % PERIOD)
            early, late = (early, middle) if due else (middle, late)
        self.ms += late
        return late, self.referee.tick(self.ms % PERIOD)

    def events(self):
        """Those that end the phase, that one included."""
        phase, found = self.referee.phase, []
        while self.referee.phase == phase:
            found.append(self.next_event())
            assert len(found) < 2000
        return found

    def until(self, *phases):
        """Returns how many ms that took."""
        began = self.ms
        while self.referee.phase not in phases:
            self.events()
            assert self.ms < began + 200_000
        return self.ms - began

    def trace(self, player, path=None):
        path = path or self.game.solution()
        self.act(PRESS, player)
        count = total_of(self.game.dealer.grid, path) if self.game.rules.free else 0
        for action in keys_for(path) + [UP] * count:
            self.act(action, player)
