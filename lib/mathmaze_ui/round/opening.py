"""Begins a game, or takes up the saved one. This runs once, so it leaves the heap afterwards."""

from __future__ import annotations

import displayio

from mathmaze_core.play.actions import KEEP
from mathmaze_core.play.game import Game
from mathmaze_core.play.rules import agreed
from mathmaze_core.saves.sections import GAME

from ..colours import ROBOT
from ..layout import Layout
from ..modules import Loan
from ..views.seating import seat_players
from ..views.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sitting import Sitting


def fresh_game(sitting: Sitting) -> Game:
    settings, luck = sitting.settings, sitting.props.luck
    # Two throws, since one has fewer than 100,000 outcomes.
    fresh = luck.below(1000) * 100 + luck.below(100)
    code = fresh if settings.get("code") is None else settings.number("code")
    settings.passing["code"] = None
    return Game(code, agreed(settings))


def saved_game(sitting: Sitting) -> Game | None:
    board, saved = sitting.props.board, sitting.memory.get(GAME)
    try:
        with Loan(board):
            from mathmaze_core.saves.read_game import read_game

            game = read_game(saved)
        if game.rules.players <= len(board.seats[0] + board.seats[1]):
            return game
    except ValueError:
        pass
    sitting.memory.unplayable = saved
    return None


def sit_down(sitting: Sitting, game: Game, new: bool) -> None:
    kit, board, rules = sitting.kit, sitting.props.board, game.rules
    sitting.playing = True
    if new:
        # Later rounds need no write, since they follow from the last verdict's save.
        sitting.news = KEEP
    layout = kit.layout
    if sitting.settings.get("aids"):
        layout = Layout(layout.width, layout.height, board.seats, 5, True)
    sitting.level = 0
    sitting.looks = [ROBOT if player == rules.robot else player for player in range(rules.players)]
    # The faces first, since the table's many small parts leave no large piece of the heap.
    seats = displayio.Group()
    sitting.seats = seat_players(kit, layout, seats, board.seats, sitting.looks, rules.goals)
    sitting.table = Table(kit, board, layout)
    sitting.group = sitting.table.group
    sitting.group.append(seats)
    for player, seat in enumerate(sitting.seats):
        seat.pile_up(game.cards_of(player))
