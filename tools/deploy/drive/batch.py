"""Does one job on many drives at once, with a result for each."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from classroom.files.errors import UserError, warn

from .progress import Progress

_MOST_AT_ONCE = 64


@dataclass(frozen=True)
class Result:
    done: bool
    text: str
    warnings: list[str] = field(default_factory=list)


# It is given a drive, and a function to tell after each step what share of them is done.
Job = Callable[[Path, Callable[[float], None]], Result]


def run(job: Job, drives: list[Path]) -> list[Result]:
    progress = Progress(drives)
    try:
        # A board's flash is slow and the computer only waits for it, so each gets a thread.
        with ThreadPoolExecutor(min(len(drives), _MOST_AT_ONCE)) as threads:
            try:
                attempts = [threads.submit(_attempt, job, progress, drive) for drive in drives]
                # In short waits, since on Windows Ctrl-C does not end one.
                while wait(attempts, timeout=0.1).not_done:
                    pass
                return [attempt.result() for attempt in attempts]
            finally:
                progress.stop()
    except KeyboardInterrupt:
        for drive in progress.half_written:
            warn(f"{drive} is half written, and may not start; run the command again")
        if not progress.half_written:
            warn("stopped; no drive is left incomplete, but run the command again to do them all")
        raise


def _attempt(job: Job, progress: Progress, drive: Path) -> Result:
    try:
        return job(drive, partial(progress.advance, drive))
    except UserError as error:
        return Result(False, str(error))
    except OSError as error:
        what = error.filename or "it"
        return Result(False, f"cannot read {what}: {error.strerror}; plug it in again")
    finally:
        progress.finish(drive)
