"""The few ways in which we change a drive. Each is flushed before the next begins."""

import contextlib
import errno
import os
import sys
from pathlib import Path

from ..planner.plan import DRAFT


def put(root: Path, path: str, data: bytes) -> None:
    """Writes a file. It takes its name only once it has been read back whole."""
    lay(root, DRAFT, data)
    move(root, DRAFT, path)


def lay(root: Path, path: str, data: bytes) -> None:
    """Writes a new file under its own name, at one go. If that fails, none of it is left."""
    place = root / path
    try:
        _make_folder(root, place.parent)
        with place.open("wb") as file:
            file.write(data)
            file.flush()
            flush(file.fileno())
        if _read_back(place) != data:
            raise OSError(errno.EIO, "it reads back different from what was written")
        _drop_twin(place)
    except OSError:
        with contextlib.suppress(OSError):
            place.unlink()
        raise


def move(root: Path, path: str, new_path: str) -> None:
    old, new = root / path, root / new_path
    _make_folder(root, new.parent)
    old.replace(new)
    for folder in dict.fromkeys([new.parent, old.parent]):
        _flush_folder(folder)


def remove(root: Path, path: str) -> None:
    """Removes a file, and the folders that are empty without it."""
    place = root / path
    place.unlink(missing_ok=True)
    _drop_twin(place)
    while (place := place.parent) != root:
        if place.exists():
            names = os.listdir(place)
            if any(not name.startswith("._") or (place / name).is_dir() for name in names):
                break
            for name in names:
                (place / name).unlink(missing_ok=True)
            place.rmdir()
            _drop_twin(place)
    _flush_folder(place)


def _make_folder(root: Path, folder: Path) -> None:
    # Never the root itself: if that is gone, the drive has been unplugged.
    if folder != root and not folder.is_dir():
        _make_folder(root, folder.parent)
        folder.mkdir()
        _drop_twin(folder)
        _flush_folder(folder.parent)


def _drop_twin(place: Path) -> None:
    """macOS adds a `._name` beside a file, which takes room, and may remove it at any moment."""
    with contextlib.suppress(OSError):
        place.with_name("._" + place.name).unlink()


def flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync alone does not wait for the device. Not every file system has this call.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _flush_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some file systems cannot flush one.
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush(descriptor)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):
                raise
        finally:
            os.close(descriptor)


def _read_back(place: Path) -> bytes:
    with place.open("rb") as file:
        if sys.platform == "linux":
            # Or the answer would come from the computer's cache, not from the drive.
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        return file.read()
