"""Carries out a plan on a drive or in a folder, once sure that all of it can be done."""

import errno
import os
import sys
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from classroom.files.errors import UserError

from ..planner.steps import Keep, Lay, Step, Write
from . import disk

_READ_ONLY = "{} is read-only; make it writable, as docs/deploy.md says"
_REFUSALS = (errno.EROFS, errno.EACCES, errno.EPERM)


def install(
    root: Path, steps: list[Step], advance: Callable[[float], None] = lambda share: None
) -> None:
    """`advance` hears after each step what share of them is done."""
    if not steps:
        return
    _check_writable(root, steps)
    advance(0)
    for done, step in enumerate(steps):
        try:
            if isinstance(step, Lay):
                disk.lay(root, step.path, step.data)
            elif isinstance(step, Write):
                disk.put(root, step.path, step.data)
            elif isinstance(step, Keep):
                disk.move(root, step.path, f"{step.folder}/{step.path}")
            else:
                disk.remove(root, step.path)
        except OSError as error:
            # Windows shows a write-protected drive in no way but by refusing the first write.
            if not done and error.errno in _REFUSALS:
                raise UserError(_READ_ONLY.format("it")) from None
            why = "the drive is full" if error.errno == errno.ENOSPC else error.strerror or error
            raise UserError(
                f"the copy stopped at {step.path}: {why}; check the drive and run the command again"
            ) from None
        advance((done + 1) / len(steps))


def _check_writable(root: Path, steps: list[Step]) -> None:
    mounted_read_only = sys.platform != "win32" and os.statvfs(root).f_flag & os.ST_RDONLY
    if mounted_read_only or _locked(root):
        raise UserError(_READ_ONLY.format("it"))
    kept = {step.path for step in steps if isinstance(step, Keep)}
    for step in steps:
        path = PurePosixPath(step.path)
        # A file can be moved whatever its own permissions.
        for name in [*path.parents[:-1], *([] if step.path in kept else [path])]:
            if _locked(root / name):
                raise UserError(_READ_ONLY.format(name))


def _locked(place: Path) -> bool:
    # On Windows, a folder's read-only mark does not keep files out.
    if not place.exists() or (sys.platform == "win32" and place.is_dir()):
        return False
    # The superuser's access is always granted, so look at the write bits too.
    return not (place.stat().st_mode & 0o222 and os.access(place, os.W_OK))
