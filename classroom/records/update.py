"""Adds what was read to the class file, and says what each source brought."""

import contextlib
import sys
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from mathmaze_core.pupils.record import COUNTERS, TOP_COUNT, Record

from ..classes import class_file
from ..files import files
from ..files.errors import UserError, warn
from .history import History
from .reply import Reply

_LOCK_SECONDS = 30


def update(
    path: Path, replies: dict[str, Reply], names: dict[int, str] | None, day: date
) -> History:
    """The file is written only if something is new."""
    if not replies and not names:
        return _open(path)
    with _alone_with(path):
        history = _open(path)
        before = len(history.visits), history.names
        gains = {source: history.add(reply, day) for source, reply in replies.items()}
        history.names = names or history.names
        if before != (len(history.visits), history.names) or not path.exists():
            class_file.save(path, history)
    for source, reply in replies.items():
        new = gains[source].answers
        print(f"{source}: pupils: {len(reply.records)}, new answers: {new}", file=sys.stderr)
        if any(max(Record(one).numbers[:COUNTERS]) >= TOP_COUNT for one in reply.records.values()):
            warn(f"{source}: a record is full, and counts no more; clear the handheld's records")
    print(f"The class file is {path}.", file=sys.stderr)
    return history


def _open(path: Path) -> History:
    return class_file.load(path) if path.exists() else History()


@contextlib.contextmanager
def _alone_with(path: Path) -> Iterator[None]:
    """Of two reports at once, the later would otherwise save over the earlier one's news."""
    from filelock import FileLock, Timeout

    real = path.resolve()
    with contextlib.ExitStack() as held:
        try:
            # This also makes the folder.
            held.enter_context(FileLock(real.with_name(f".{real.name}.lock"), _LOCK_SECONDS))
        except Timeout:
            raise UserError(f"another report is still writing {path}; try again") from None
        except OSError as error:
            raise files.cannot_write(path, error) from None
        files.sweep(real)
        yield
