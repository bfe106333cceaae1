"""Enters what happens in a game in a pupil's record."""

from __future__ import annotations

from ..play.modes import mode_named
from .answer import RIGHT, kinds_of, slip_of, terms_of
from .record import DONE, MISSED, PRACTICE, TASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.game import Game
    from .record import Record


def level_of(game: Game) -> int:
    """0 on the journey, which has stages in place of levels."""
    return game.dealer.level if mode_named(game.rules.mode).scene == "round" else 0


def mark(record: Record, game: Game, run: int) -> None:
    """Counts the answer that has just been judged."""
    terms, outcome = terms_of(game.trace.grid, game.trace.path), RIGHT
    if game.fault:
        outcome = slip_of(terms, game.fault != "not-on-edge", game.claim(), game.dealer.card)
    record.count(outcome, run, kinds_of(terms), level_of(game))


def done_of(record: Record, task: int) -> int:
    return record.notes[DONE] if record.notes[TASK] == task else 0


def mark_homework(record: Record, game: Game, task: int, in_stages: int) -> None:
    """Counts the card that the answer has won, or the stage that it has ended."""
    on_journey = not level_of(game)
    if not game.fault and (on_journey and game.winners() if in_stages else not on_journey):
        record.notes[DONE] = done_of(record, task) + 1
        record.notes[TASK] = task


def practice_of(record: Record) -> bytes:
    """The pupil's practice, as the save's section has a guest's."""
    level, missed = record.notes[PRACTICE], record.notes[MISSED]
    numbers = [level // 24 + 1, level % 6, level // 6 % 4 + 1, missed >> 2, missed & 3]
    return bytes(numbers) if max(numbers) < 256 else b""


def set_practice(record: Record, section: bytes) -> None:
    setting, level, streak, target, card = section
    record.notes[PRACTICE] = level + 6 * (streak - 1) + 24 * (setting - 1)
    record.notes[MISSED] = target << 2 | card
