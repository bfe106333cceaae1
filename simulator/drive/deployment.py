"""Puts the game and its settings on a CIRCUITPY drive."""

from collections.abc import Callable
from pathlib import Path

from ..handhelds import Handheld
from . import advice
from .batch import Result
from .form import Form
from .identity import identify
from .install import hiders, install, summary
from .plan import plan
from .teacher_keys import TeacherKeys


class Deployment:
    def __init__(self, board: Handheld | None, keys: TeacherKeys, form: Form) -> None:
        self._board = board
        self._keys = keys
        self._form = form

    def deploy(self, drive: Path, advance: Callable[[float], None]) -> Result:
        identity = identify(drive, self._board)
        handheld = identity.handheld
        files, warnings = self._form.drive(handheld, identity.major)
        settings = self._keys.on(drive, handheld.players)
        warnings += advice.on_firmware(identity, settings.in_force) + settings.warnings

        steps = plan(drive, files, settings.file)
        install(drive, steps, handheld.drive_kb, advance)
        text = f"{identity}: {summary(steps)}"
        text += f", removed {', '.join(settings.removed)}" if settings.removed else ""
        # A game in progress has auto-reload off, and would go on with the old files.
        text += "; switch the handheld off and on" if steps else ""
        return Result(True, text, warnings + hiders(drive, files))
