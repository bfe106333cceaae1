"""Enters what happens in a game in a pupil's record."""

from __future__ import annotations

from ..play.modes import mode_named
from .answer import RIGHT, kinds_of, slip_of, terms_of
from .record import LEVEL, MISSED, PRACTICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.game import Game
    from .record import Record


def mark(record: Record, game: Game, run: int) -> None:
    """Counts the answer that has just been judged."""
    terms, outcome = terms_of(game.trace.grid, game.trace.path), RIGHT
    if game.fault:
        outcome = slip_of(terms, game.fault != "not-on-edge", game.claim(), game.dealer.card)
    record.count(outcome, run, kinds_of(terms))
    # The journey has stages in place of levels.
    if mode_named(game.rules.mode).scene == "round":
        record.numbers[LEVEL] = game.dealer.level


def practice_of(record: Record) -> bytes:
    """The pupil's practice, as the save's section has a guest's."""
    level, missed = record.numbers[PRACTICE], record.numbers[MISSED]
    numbers = [level // 24 + 1, level % 6, level // 6 % 4 + 1, missed >> 2, missed & 3]
    return bytes(numbers) if max(numbers) < 256 else b""


def set_practice(record: Record, section: bytes) -> None:
    setting, level, streak, target, card = section
    record.numbers[PRACTICE] = level + 6 * (streak - 1) + 24 * (setting - 1)
    record.numbers[MISSED] = target << 2 | card
