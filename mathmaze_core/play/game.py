"""A game as it stands: the deal, who holds which cards, and who has won. Players count from 0."""

from __future__ import annotations

from ..maze.grid import side_of
from ..maze.judge import fault
from ..maze.path import route_of
from ..maze.topics import SUMS
from .trace import Trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.dealer import Dealer
    from .coach import Coach
    from .rules import Rules

LAST_HINT = 4


class Game:
    def __init__(self, code: int, rules: Rules) -> None:
        self.code = code
        self.rules = rules
        self.coach: Coach | None = None
        self.dealer = self._new_dealer()
        self.round = 0
        self.scores = [0] * rules.players
        self.mistakes = [0] * rules.players
        self.longest = [0] * rules.players
        self.spent_routes: list[bytes] = []
        self._open_round()
        self.decided = True  # there is no target to search for, until the next is dealt

    def _new_dealer(self) -> Dealer:
        # Imported here, since a stage of the journey has no room for it and no need of it.
        rules = self.rules
        if rules.topic == SUMS:
            from ..maze.dealer import Dealer

            return Dealer(self.code, rules.level, rules.version, rules.reshuffle)
        from ..maze.dealers.choosing import dealer_for

        return dealer_for(self.code, rules.topic, 0, rules.version, rules.reshuffle, rules.puzzles)

    def _open_round(self) -> None:
        self.decided = False
        self.error_card: int | None = None
        self.misses = 0
        self.hints = 0
        self.searched_ms = 0
        self.lit = 0  # cards of the solution's route, after a long search
        self.answering: int | None = None
        self.trace = Trace(self.dealer.grid)
        self.answered = 0  # who handed in the last path
        self.fault: str | None = None  # and what was wrong with it
        self._solution = b""

    def next_round(self) -> None:
        if self.coach:
            self.coach.deal(self.dealer)
        else:
            self.dealer.deal()
        if self.dealer.rounds_on_grid == 1:
            self.spent_routes = []
        self.round += 1
        self._open_round()

    def turn(self) -> int | None:
        """Whose turn it is, where players take turns."""
        return (self.round - 1 + self.misses) % self.rules.players if self.rules.in_turns else None

    def may_call(self, player: int) -> bool:
        if self.decided or self.answering is not None or player >= self.rules.players:
            return False
        return player == self.turn() if self.rules.in_turns else player != self.error_card

    def call(self, player: int) -> bool:
        """A player calls DONE! Returns whether they now answer."""
        if not self.may_call(player):
            return False
        self.answering = player
        rules, dealer = self.rules, self.dealer
        spent = self.spent_routes if rules.free else None
        self.trace = trace = Trace(dealer.grid, spent, rules.strict and not dealer.roams)
        if rules.topic != SUMS:
            trace.signs, trace.unit = dealer.signs, dealer.unit
        return True

    def claim(self) -> int:
        """What the traced path is said to total."""
        return self.trace.guess if self.rules.free else self.dealer.target

    def judge(self) -> str | None:
        return fault(self.trace.grid, self.trace.path, self.claim(), self.dealer.card)

    def hand_in(self) -> str | None:
        """Judges the trace as it stands. Returns its fault, or None if it wins the card."""
        player, rules, trace = self.answering, self.rules, self.trace
        assert player is not None
        self.answering, self.answered = None, player
        reason = self.fault = self.judge()
        if reason is None:
            self.scores[player] += 1
            self.longest[player] = max(self.longest[player], len(trace.path))
            if rules.free:
                self.spent_routes.append(route_of(trace.path))
            self._decide(won=True)
            return None
        self.mistakes[player] += 1
        self.misses += 1
        if rules.free or (rules.in_turns and self.misses == rules.players):
            self._decide(won=False)
        elif rules.error_card:
            self.error_card = player
        return reason

    def has_hint(self) -> bool:
        return self.rules.hints and self.hints < LAST_HINT

    def take_hint(self) -> bool:
        """Each hint shows more: the number of steps, the first step, the route, the path."""
        given = self.has_hint()
        self.hints += given
        return given

    def skip(self) -> None:
        """The round goes to nobody."""
        self.answering = None
        self._decide(won=False)

    def _decide(self, won: bool) -> None:
        self.decided = True
        if self.coach:
            self.coach.learn(self.dealer, won and not self.misses and self.hints < 2)

    def cards_of(self, player: int) -> int:
        """The cards that count towards a player's goal."""
        return sum(self.scores) if self.rules.team else self.scores[player]

    def winners(self) -> list[int]:
        """Nobody while the game goes on; several for a team, or for a draw in turns."""
        rules = self.rules
        owed_turns = rules.in_turns and not rules.team and self.round % rules.players
        if owed_turns or not self.decided:
            return []
        spare = [self.cards_of(player) - goal for player, goal in enumerate(rules.goals)]
        best = max(spare)
        return [player for player in range(rules.players) if spare[player] == best >= 0]

    def solution(self) -> bytes:
        """This round's solution; in the free version, some route that is not spent."""
        if not self._solution:
            free = self.rules.free
            self._solution = (self.fresh_routes(1) or [b""])[0] if free else self.dealer.solution()
        return self._solution

    def fresh_routes(self, most: int) -> list[bytes]:
        """The shortest routes that have won no card on this grid."""
        from ..maze.solution import fair_routes

        routes = fair_routes(6, side_of(self.dealer.grid))
        return [route for route in routes if route not in self.spent_routes][:most]
