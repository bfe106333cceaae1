"""Begins a game, or takes up the saved one. This runs once, so it leaves the heap afterwards."""

from __future__ import annotations

from mathmaze_core.maze.topics import OWN
from mathmaze_core.play.actions import KEEP
from mathmaze_core.play.game import Game
from mathmaze_core.play.rules import agreed
from mathmaze_core.saves.sections import GAME, SIGNS_TAUGHT

from ..colours import ROBOT
from ..modules import Loan
from ..views.seats import Seat
from ..views.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .table_scene import TableScene


def fresh_game(scene: TableScene, last_code: int | None = None) -> Game:
    rules = agreed(scene.settings, scene.shared.board.puzzles())
    if scene.markbook:
        rules.level = scene.markbook.level(scene.settings, rules.coached)
    return Game(_code(scene, last_code), rules)


def rematch(scene: TableScene) -> Game:
    """By the rules of the game that has ended, unless a teacher has locked hers since."""
    ended = scene.referee.game
    if scene.settings.locked("level"):
        scene.settings.this_game["mode"] = ended.rules.mode
        game = fresh_game(scene, ended.code)
    else:
        game = Game(_code(scene, ended.code), ended.rules)
    if game.rules.puzzles and ended.rules.puzzles:
        game.dealer.dealt = ended.dealer.dealt  # her puzzles go on from where they were
    return game


def needs_lesson(scene: TableScene, game: Game) -> bool:
    """Whether it has a sign that is new to the first player. A flag that starts a game skips it."""
    by_flag = not scene.shared.first_screen.startswith("menus.")
    if game.dealer.signs == 2 or (by_flag and not scene.canvas.fingers):
        return False
    return game.dealer.signs > max(b"\0" + scene.own.get(SIGNS_TAUGHT))


def _code(scene: TableScene, last: int | None) -> int:
    # Two throws, since one has fewer than 100,000 outcomes.
    fresh = scene.shared.luck.below(1000) * 100 + scene.shared.luck.below(100)
    code = scene.settings.next_code(last)
    return fresh if code is None else code


def saved_game(scene: TableScene) -> Game | None:
    board, saved = scene.shared.board, scene.memory.get(GAME)
    offered = OWN in (scene.settings.allowed("topic") or ())  # so the puzzles are whole
    try:
        with Loan(board):
            from mathmaze_core.saves.read_game import read_game

            game = read_game(saved, board.puzzles() if offered else b"")
        if game.rules.players <= len(board.seats[0] + board.seats[1]):
            return game
    except ValueError:
        pass
    scene.memory.unplayable = saved
    return None


def sit_down(scene: TableScene, game: Game, new: bool) -> None:
    board, rules = scene.shared.board, game.rules
    scene.playing, scene.level = True, 0
    if new or game.winners():
        # Later rounds need no write, since they follow from the last verdict's save.
        scene.news = KEEP
    table = scene.table = Table(
        board, scene.texts, board.seats, 5, bool(scene.settings.get("aids"))
    )
    table.callers = rules.players - (rules.robot is not None)
    pupils = (scene.markbook.pupils if scene.markbook else b"") + bytes(rules.players)
    for player, goal in enumerate(rules.goals):
        robot = player == rules.robot
        table.seats.append(Seat(ROBOT if robot else player, goal, 0 if robot else pupils[player]))
        table.seats[-1].cards = game.cards_of(player)
