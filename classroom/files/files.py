"""Reads the files that a user names, and writes so that a failure leaves the old one whole."""

import contextlib
import glob
import os
from pathlib import Path

from .errors import UserError, warn


def as_saved(path: Path) -> Path:
    """The file that is meant. Notepad adds .txt to a name, and Windows then hides that."""
    twin = Path(f"{path}.txt")
    if not os.path.isfile(twin):
        return path
    if os.path.lexists(path):
        warn(f"{twin} is not read; if it is the one that you edited, rename it to {path.name}")
        return path
    warn(f"there is no {path}, so {twin} is read; Windows may be hiding its .txt")
    return twin


def read(path: Path, flag: str, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        raise UserError(f"cannot read {path}: {why}; check {flag}") from None


def writable(typed: str) -> Path:
    """The `type` of a flag such as --out: refuses now what would fail after the work is done."""
    if not typed:
        raise UserError("the name of the file to write is empty; give one")
    try:
        if typed.endswith(("/", os.sep)):
            raise OSError(0, "it is not a plain file")
        path = _plain_file(Path(typed))
        if path.exists():
            # On Windows this also finds a file that a viewer holds open.
            path.open("r+b").close()
        for trial in (path, _draft(path)):
            if not trial.exists():
                trial.touch(exist_ok=False)
                trial.unlink()
    except (OSError, ValueError) as error:
        raise cannot_write(typed, error) from None
    sweep(path)
    return Path(typed)


def replace(path: Path, data: bytes) -> None:
    """Raises OSError. A link keeps pointing at the file, and the file keeps its permissions."""
    path = _plain_file(path)
    draft = _draft(path)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def save(path: Path, data: bytes) -> None:
    """`replace`, for a file that the user named."""
    try:
        replace(path, data)
    except (OSError, ValueError) as error:
        raise cannot_write(path, error) from None


def sweep(path: Path) -> None:
    """Removes the drafts of a file that killed runs have left."""
    with contextlib.suppress(OSError):
        for draft in path.parent.glob(f".{glob.escape(path.name[:40])}.*.part"):
            import psutil

            owner = draft.name.split(".")[-2]
            if owner.isdecimal() and len(owner) < 10 and not psutil.pid_exists(int(owner)):
                draft.unlink()


def cannot_write(path: Path | str, error: OSError | ValueError) -> UserError:
    why = getattr(error, "strerror", None) or error
    return UserError(f"cannot write {path}: {why}; choose another place")


def _plain_file(path: Path) -> Path:
    # Renaming over a folder fails anyway, and over a device it would destroy the device.
    if path.exists() and not path.is_file():
        raise OSError(0, "it is not a plain file")
    return Path(os.path.realpath(path))


def _draft(path: Path) -> Path:
    return path.with_name(f".{path.name[:40]}.{os.getpid()}.part")
