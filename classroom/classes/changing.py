"""Changes a class file from the command line, where two commands can run at once."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from ..files import files
from ..files.errors import UserError
from . import class_file
from .school_class import SchoolClass

_LOCK_SECONDS = 30


@contextlib.contextmanager
def changing(path: Path) -> Iterator[SchoolClass]:
    """The class in the file, or a new one. Unless an error is raised, changes are saved."""
    with _alone_with(path):
        klass = class_file.load(path) if path.exists() else SchoolClass()
        before = class_file.packed(klass) if path.exists() else b""
        yield klass
        if (after := class_file.packed(klass)) != before:
            files.save(path, after)


@contextlib.contextmanager
def _alone_with(path: Path) -> Iterator[None]:
    """The later of two commands would otherwise save over the earlier one's news."""
    with contextlib.ExitStack() as held:
        try:
            real = path.resolve()
            if real.is_dir():
                raise OSError(0, "it is a folder")
            # This also makes the folder.
            held.enter_context(FileLock(real.with_name(f".{real.name}.lock"), _LOCK_SECONDS))
        except Timeout:
            raise UserError(f"another command is still writing {path}; try again") from None
        except (OSError, ValueError) as error:
            raise files.cannot_write(path, error) from None
        files.sweep(real)
        yield
