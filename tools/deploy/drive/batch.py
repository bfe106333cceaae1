"""Does one job on many drives at once, with a result for each."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from classroom.files.errors import UserError, warn

_GRACE_SECONDS = 0.3


@dataclass(frozen=True)
class Result:
    done: bool
    text: str
    warnings: list[str] = field(default_factory=list)


# It is given a drive, and a function to tell around each step what share of them is done.
Job = Callable[[Path, Callable[[float], None]], Result]


class _Attempt(threading.Thread):
    """A board's flash is slow and the computer only waits for it, so each gets a thread."""

    def __init__(self, job: Job, drive: Path, stop: threading.Event) -> None:
        # A drive may hang in a write, and every step is safe to cut, so no exit waits for it.
        super().__init__(daemon=True)
        self._job, self.drive, self._stopping = job, drive, stop
        self.share: float | None = None
        self.result = Result(False, "it stopped at a fault in Math Maze")

    def run(self) -> None:
        try:
            self.result = self._job(self.drive, self._advance)
        except UserError as error:
            self.result = Result(False, str(error))
        except OSError as error:
            what = error.filename or "it"
            self.result = Result(False, f"cannot read {what}: {error.strerror}; plug it in again")

    def _advance(self, share: float) -> None:
        if self._stopping.is_set() and share < 1:
            raise UserError("it was stopped")
        self.share = share


def run(job: Job, drives: list[Path]) -> list[Result]:
    stop = threading.Event()
    attempts = [_Attempt(job, drive, stop) for drive in drives]
    try:
        for attempt in attempts:
            attempt.start()
        _watch(attempts)
    except KeyboardInterrupt:
        stop.set()
        time.sleep(_GRACE_SECONDS)
        half = [each.drive for each in attempts if each.share not in (None, 1)]
        for drive in half:
            warn(f"{drive} is half written, and may not start; run the command again")
        if not half:
            warn("stopped; no drive is left incomplete, but run the command again to do them all")
        raise
    return [each.result for each in attempts]


def _watch(attempts: list[_Attempt]) -> None:
    def busy() -> bool:
        # In short waits, since on Windows Ctrl-C does not end a join.
        time.sleep(0.02)
        return any(each.is_alive() for each in attempts)

    while busy() and not any(each.share for each in attempts):
        pass
    if any(each.share for each in attempts):
        with tqdm(desc="copying", total=100, bar_format="{l_bar}{bar}", mininterval=0.5) as bar:
            while busy():
                done = sum((each.share or 0) if each.is_alive() else 1 for each in attempts)
                bar.update(int(100 * done / len(attempts)) - bar.n)
            bar.update(100 - bar.n)
