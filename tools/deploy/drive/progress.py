"""One measure of progress for many drives, on standard error."""

import sys
import threading
from pathlib import Path


class Progress:
    def __init__(self, drives: list[Path]) -> None:
        self._shares = dict.fromkeys(drives, 0.0)
        self._lock = threading.Lock()
        self._terminal = sys.stderr.isatty()
        self._shown: int | None = None
        self._stopped = False
        self._begun: set[Path] = set()

    @property
    def half_written(self) -> list[Path]:
        return [drive for drive in self._shares if drive in self._begun]

    def advance(self, drive: Path, share: float) -> None:
        """Called by a drive's thread between two steps, which is the place to stop it."""
        with self._lock:
            (self._begun.add if share < 1 else self._begun.discard)(drive)
            if self._stopped:
                raise KeyboardInterrupt
            self._shares[drive] = share
            self._show()

    def finish(self, drive: Path) -> None:
        """A drive needs nothing more. Unless some drive is written to, nothing is shown."""
        with self._lock:
            self._shares[drive] = 1
            if self._shown is not None and not self._stopped:
                self._show()

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            if self._terminal and self._shown is not None:
                print(file=sys.stderr)

    def _show(self) -> None:
        shares = list(self._shares.values())
        percent = int(100 * sum(shares) / len(shares))
        # A terminal's line is written over. A log gets a line for each quarter.
        mark = percent if self._terminal else percent // 25
        if mark != self._shown:
            self._shown = mark
            line = f"copying: {percent}%, {shares.count(1)} of {len(shares)} finished"
            text = f"\r{line}" if self._terminal else f"{line}\n"
            print(text, end="", file=sys.stderr, flush=True)
