"""A game of dealt rounds: how it begins, how it is taken up again, and how it is saved."""

from __future__ import annotations

from mathmaze_core.maze.dealer import Dealer  # noqa: F401  (or a saved game's reader would take it)
from mathmaze_core.play.game import Game
from mathmaze_core.play.referee import Referee
from mathmaze_core.play.rules import agreed
from mathmaze_core.pupils.life import SEATS_TAG
from mathmaze_core.saves.sections import GAME, PRACTICE, WELCOME
from mathmaze_core.saves.write_game import pack_game

from ..colours import ROBOT
from ..layout import Layout
from ..modules import Loan
from ..views.seats import Seat  # noqa: F401  (it outlives `seating`)
from ..views.table import Table
from .sitting import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import Screen, ScreenName


# The solver's code needs this much in one piece, which a round must keep free for the next deal.
_SOLVER_BYTES = 720


class Match(Sitting):
    _room: bytearray | None = None

    def enter(self, name: ScreenName) -> ScreenName:
        if name == "round.new":
            self.seat(self.props.pupils)
            return self.sit_down(self._fresh_game())
        if name == "round.saved":
            game = self._saved_game()
            self.seat(self.memory.get(SEATS_TAG))
            return self.sit_down(game) if game else "menus.title"
        if name == "round.over":
            self.clear_table()
        elif name == "round.pause":
            self._room = None
        elif name == "round.search" and not self._room:
            try:
                self._room = bytearray(_SOLVER_BYTES)
            except MemoryError:
                pass  # the next grid takes its chance
        return name

    def tick(self, screen: Screen) -> ScreenName | None:
        if self._room and self.referee.game.decided and self.referee.beat == self.referee.beats:
            self._room = None
        return super().tick(screen)

    def sit_down(self, game: Game) -> ScreenName:
        board, new = self.props.board, game.round == 0
        if game.rules.coached:
            from mathmaze_core.saves.practice import coach_from

            game.coach = coach_from(self.own.get(PRACTICE), game.rules.level)
        solver = Loan(board)
        self.referee = Referee(game, self.props.luck, board.ticks())
        solver.give_back()
        self.playing = True
        if new:
            # Later rounds need no write, since they follow from the last verdict's save.
            self.keep()
        self.lay_table(game)
        return self._screen_name()

    def lay_table(self, game: Game) -> None:
        kit, board, rules = self.kit, self.props.board, game.rules
        layout = kit.layout
        if self.settings.get("aids"):
            layout = Layout(layout.width, layout.height, board.seats, 5, True)
        self.table = Table(kit, board, layout)
        self.group = self.table.group
        self.level = 0
        self.looks = [ROBOT if player == rules.robot else player for player in range(rules.players)]
        loan = Loan(board)
        from ..views.seating import seat_players

        self.seats = seat_players(kit, self.table, board.seats, self.looks, rules.goals)
        loan.give_back()
        for player, seat in enumerate(self.seats):
            seat.pile_up(game.cards_of(player))

    def keep(self) -> None:
        game, memory = self.referee.game, self.memory
        memory.put(WELCOME, b"\1")
        memory.put(GAME, pack_game(game))
        memory.put(SEATS_TAG, self.props.pupils if self.markbook else b"")
        if game.coach:
            from mathmaze_core.saves.practice import pack_coach

            self.own.put(PRACTICE, pack_coach(game.coach))

    def _fresh_game(self) -> Game:
        settings, luck = self.settings, self.props.luck
        # Two throws, since one has fewer than 100,000 outcomes.
        fresh = luck.below(1000) * 100 + luck.below(100)
        code = fresh if settings.get("code") is None else settings.number("code")
        settings.passing["code"] = None
        return Game(code, agreed(settings))

    def _saved_game(self) -> Game | None:
        board, saved = self.props.board, self.memory.get(GAME)
        reader = Loan(board)
        try:
            from mathmaze_core.saves.read_game import read_game

            game = read_game(saved)
            if game.rules.players <= len(board.seats[0] + board.seats[1]):
                return game
        except ValueError:
            pass
        finally:
            reader.give_back()
        self.memory.unplayable = saved
        return None
