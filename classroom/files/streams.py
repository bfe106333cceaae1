"""Standard output and error that cannot stop a command halfway.

A reader such as `head` may go, and a disk may fill. The command does not notice: it does all
its work, and keeps its exit status. Only output that was lost to a fault is a failure.
"""

import contextlib
import errno
import io
import os
import sys
from collections.abc import Iterator
from typing import Any, TextIO, cast

from .errors import UserError

# Windows reports a pipe whose reader has gone as an invalid argument.
_READER_GONE = (errno.EPIPE, errno.ECONNRESET, *[errno.EINVAL] * (os.name == "nt"))


class _Guarded:
    """A text stream that keeps its first error to itself, and drops all that follows."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream
        self.error: OSError | None = None
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a pipe or a file in a code page that lacks most alphabets.
            keep = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if keep else "utf-8", errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def write(self, text: str) -> int:
        if self._stream is None:
            self.error = OSError(errno.EBADF, "it is closed")
        elif not self.error:
            try:
                self._stream.write(text)
            except OSError as error:
                self._give_up(error)
        return len(text)

    def flush(self) -> None:
        if self._stream is not None and not self.error:
            try:
                self._stream.flush()
            except OSError as error:
                self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        self.error = error
        # Python would try the rest of the buffer again on exit, and change the status.
        with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), self.fileno())


@contextlib.contextmanager
def guarded() -> Iterator[None]:
    kept = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = _Guarded(sys.stdout), _Guarded(sys.stderr)
    try:
        yield
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
        sys.stdout, sys.stderr = kept


@contextlib.contextmanager
def standard_input() -> Iterator[io.BufferedReader]:
    try:
        if sys.stdin is None:
            raise OSError(0, "it is closed")
        yield cast(io.BufferedReader, sys.stdin.buffer)
    except OSError as error:
        raise UserError(f"cannot read standard input: {error.strerror}") from None


def unheard() -> bool:
    """Whether the output goes nowhere by now. A command that only prints may then stop."""
    return _error() is not None


def confirm() -> None:
    """Refuses to call a run a success if its output was lost, unless the reader chose that."""
    sys.stdout.flush()
    error = _error()
    if error and error.errno not in _READER_GONE:
        raise UserError(f"cannot write the output: {error.strerror}; send it somewhere else")


def _error() -> OSError | None:
    return sys.stdout.error if isinstance(sys.stdout, _Guarded) else None
