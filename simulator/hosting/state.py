"""The game as the `state` line of a script prints it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from classroom.puzzles.notation import CARDS, grid_rows, path_text

from .journey_state import journey_fields

if TYPE_CHECKING:
    from mathmaze_core.play.game import Game
    from mathmaze_ui.app import App

_GAME_FIELDS = "round grid target card scores error_card answering path winner winners turn goals"


def game_of(app: App) -> Game | None:
    """The game on the screen. A scene that has one has its Referee."""
    scene: Any = app.scene
    return scene.referee.game if app.screen.in_game else None


def state(app: App) -> dict[str, Any]:
    settings, game = app.scene.settings, game_of(app)
    fields: dict[str, Any] = {"phase": app.screen.phase}
    for key in ("mode", "code", "level", "topic", "version", "language", "win", "reshuffle"):
        fields[key] = settings.language() if key == "language" else settings.get(key)
    fields |= dict.fromkeys(_GAME_FIELDS.split())
    if game:
        fields |= _of_game(game, over=app.screen.phase == "over")
    fields["pupils"] = _pupils(app, game)
    chooser = getattr(app.screen, "chooser", None)
    fields["choice"] = chooser.choice() if chooser and chooser.place >= 0 else None
    showing: Any = game if app.screen.phase == "show" else None
    fields["ways"] = showing and len(showing.ways())
    fields["way"] = showing and path_text(showing.way())
    return fields | journey_fields(app, game)


def _pupils(app: App, game: Game | None) -> list[int | None] | None:
    """Each player's number in the register. A guest and the robot have none."""
    if not game and not hasattr(app.scene, "own"):
        given: Any = app.scene.settings.passing.get("pupils")
        return list(given) if given else None
    # On the journey's map, one child is seated and there is no game.
    players, robot = (game.rules.players, game.rules.robot) if game else (1, None)
    seated = list(app.scene.markbook.pupils if app.scene.markbook else b"") + [0] * players
    return [None if player == robot else seated[player] or None for player in range(players)]


def _of_game(game: Game, over: bool) -> dict[str, Any]:
    rules, dealer = game.rules, game.dealer
    winners = [player + 1 for player in game.winners()] if over else []
    return {
        "mode": rules.mode,
        "code": game.code,
        "level": dealer.level or None,
        "topic": rules.topic,
        "version": rules.version,
        "win": rules.win,
        "reshuffle": rules.reshuffle,
        "round": game.round,
        "grid": grid_rows(dealer.grid),
        "target": None if rules.free else dealer.target,
        "card": None if rules.free else CARDS[dealer.card],
        "scores": list(game.scores),
        "error_card": _from_one(game.error_card),
        "answering": _from_one(game.answering),
        "path": "" if game.answering is None else path_text(game.trace.path),
        "winner": winners[0] if winners else None,
        "winners": winners,
        "turn": None if game.decided else _from_one(game.turn()),
        "goals": list(rules.goals),
    }


def _from_one(player: int | None) -> int | None:
    return None if player is None else player + 1
