"""The two jobs that `deploy` gives to each drive: to copy the game, or to flash it."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

from classroom.files.errors import UserError

from ..flash import joined
from ..planner.identity import identify
from ..planner.order import Order
from ..planner.update import prepare
from . import bootloader
from .batch import Job, Result
from .install import install


def copying(order: Order, drives: list[Path]) -> Job:
    """Puts the game and its settings on a CIRCUITPY drive."""
    order = replace(order, game=cache(order.game))
    # The game is built here, where Ctrl-C reaches it. A drive's own job tells of any refusal.
    for drive in drives:
        with contextlib.suppress(UserError, OSError):
            identity = identify(drive, order.board)
            order.game(identity.handheld, identity.major)

    def job(drive: Path, advance: Callable[[float], None]) -> Result:
        update = prepare(drive, order)
        install(drive, update.steps, advance)
        # A game in progress has auto-reload off, and would go on with the old files.
        then = "; switch the handheld off and on" if update.steps else ""
        return Result(True, f"{update.identity}: {update.summary}{then}", update.warnings)

    return job


def flashing(game: joined.Joined) -> Job:
    """Puts CircuitPython and the game on a board that is waiting in its bootloader."""

    def job(drive: Path, advance: Callable[[float], None]) -> Result:
        bootloader.check(drive)
        bootloader.copy(drive, game.data, advance)
        return Result(True, f"{game.title}: flashed, which {joined.EFFECT}")

    return job
