"""Puts the game on many drives at once, with a result for each."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from mathmaze_core.settings.encoding import MOST_BYTES
from mathmaze_core.settings.file import FILE_NAME

from ..errors import UserError
from ..handhelds import Handheld
from ..settings_file import SettingsFile, described, read
from . import settings
from .contents import files_for
from .form import Form
from .identity import NEWEST, identify
from .install import hiders, install, summary
from .plan import plan
from .progress import Progress

_MOST_AT_ONCE = 64


@dataclass(frozen=True)
class Result:
    done: bool
    text: str
    warnings: list[str] = field(default_factory=list)


class Deployment:
    def __init__(self, board: Handheld | None, given: SettingsFile | None, form: Form) -> None:
        self._board = board
        self._given = given
        self._form = form
        self._built: dict[Handheld, dict[str, bytes]] = {}
        self._building = threading.Lock()

    def run(self, drives: list[Path]) -> list[Result]:
        progress = Progress(drives)
        # A board's flash is slow and the computer only waits for it, so each gets a thread.
        with ThreadPoolExecutor(min(len(drives), _MOST_AT_ONCE)) as threads:
            try:
                return list(threads.map(partial(self._attempt, progress), drives))
            finally:
                progress.stop()

    def _attempt(self, progress: Progress, drive: Path) -> Result:
        try:
            return self._deploy(progress, drive)
        except UserError as error:
            return Result(False, str(error))
        except OSError as error:
            what = error.filename or "it"
            return Result(False, f"cannot read {what}: {error.strerror}; plug it in again")
        finally:
            progress.finish(drive)

    def _deploy(self, progress: Progress, drive: Path) -> Result:
        identity = identify(drive, self._board)
        handheld = identity.handheld
        files, warnings = self._files(handheld, identity.major)
        if identity.major > NEWEST:
            newer = f"CircuitPython {identity.version} is newer than Math Maze knows"
            warnings.append(f"{newer}; if the game does not start, install version {NEWEST}")

        place = drive / FILE_NAME
        said = place.read_bytes() if place.is_file() else b""
        values = self._given.values(handheld.players) if self._given else None
        if values:
            said = settings.merged(said, values)
            if len(said) > MOST_BYTES:
                raise UserError(f"its {FILE_NAME} is too large for the game to read; shorten it")
        problems = read(said, handheld.players)[1]
        warnings += [f"{FILE_NAME}: {described(problem)}" for problem in problems]

        steps = plan(drive, files, said if values else None)
        install(drive, steps, handheld.drive_kb, partial(progress.advance, drive))
        text = f"{handheld.name}, CircuitPython {identity.version}: {summary(steps)}"
        # A game in progress has auto-reload off, and would go on with the old files.
        text += "; switch the handheld off and on" if steps else ""
        return Result(True, text, warnings + hiders(drive, files))

    def _files(self, handheld: Handheld, major: int) -> tuple[dict[str, bytes], list[str]]:
        with self._building:
            if handheld not in self._built:
                self._built[handheld] = files_for(handheld)
            return self._form.of(self._built[handheld], major)
