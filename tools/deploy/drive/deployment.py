"""The two jobs that `deploy` gives to each drive: to copy the game, or to flash it."""

from collections.abc import Callable
from pathlib import Path

from simulator.hosting.handhelds import Handheld

from ..flash import bootloader, joined
from . import advice
from .batch import Job, Result
from .form import Form
from .identity import identify
from .install import install
from .plan import plan
from .summary import summary
from .teacher_keys import TeacherKeys


def copying(board: Handheld | None, keys: TeacherKeys, form: Form) -> Job:
    """Puts the game and its settings on a CIRCUITPY drive."""

    def job(drive: Path, advance: Callable[[float], None]) -> Result:
        identity = identify(drive, board)
        handheld = identity.handheld
        files, warnings = form.drive(handheld, identity.major)
        settings = keys.on(drive, handheld.players)
        warnings += advice.on_firmware(identity, settings.in_force) + settings.warnings

        steps = plan(drive, files, settings.file)
        install(drive, steps, handheld.drive_kb, advance)
        text = f"{identity}: {summary(steps)}"
        text += f", removed {', '.join(settings.removed)}" if settings.removed else ""
        # A game in progress has auto-reload off, and would go on with the old files.
        text += "; switch the handheld off and on" if steps else ""
        return Result(True, text, warnings + advice.on_hiders(drive, files))

    return job


def flashing(game: joined.Joined) -> Job:
    """Puts CircuitPython and the game on a board that is waiting in its bootloader."""

    def job(drive: Path, advance: Callable[[float], None]) -> Result:
        bootloader.check(drive)
        bootloader.copy(drive, game.data, advance)
        return Result(True, f"{game.title}: flashed, which {joined.EFFECT}")

    return job
