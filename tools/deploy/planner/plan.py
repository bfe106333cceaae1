"""Decides what to change on a drive, in an order that is safe to cut at any point."""

import itertools
import os
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from classroom.files.errors import UserError
from mathmaze_core.settings.file import FILE_NAME as SETTINGS

from . import manifest

CODE = "code.py"
# A file is written under this name first, so that the next run knows what a pulled cable left
# behind. Not in the root, where macOS 14.0 to 14.3 often fail to write on a small drive.
DRAFT = "lib/.mathmaze.part"


@dataclass(frozen=True)
class Write:
    path: str
    data: bytes


@dataclass(frozen=True)
class Remove:
    path: str


class Tidy(Remove):
    """Removes what the summary need not count: a draft, a twin, or a file about to be replaced."""


@dataclass(frozen=True)
class Keep:
    """Moves somebody else's file into a backup folder."""

    path: str
    folder: str


Step = Write | Remove | Keep


def plan(root: Path, files: dict[str, bytes], settings: bytes | None = None) -> list[Step]:
    """The steps that put `files` and `settings` on a drive: none, if they are there already."""
    for path in [*files, manifest.NAME, DRAFT, *([] if settings is None else [SETTINGS])]:
        if why := obstacle(root, path):
            raise UserError(f"{why}; move it away", "in_the_way", (why.split()[0],))
    listed = manifest.read(root)
    # FAT ignores case, so a name in another case may be one of the new files.
    current = {path.lower() for path in files}
    unwanted = {path for path, _ in listed if path.lower() not in current}
    unwanted = {path for path in unwanted if not obstacle(root, path)}
    held = {path: data for path in [*files, *unwanted] if (data := _held(root, path)) is not None}
    ours = {path for path, data in held.items() if manifest.entry(path, data) in listed}
    # The beginning of one of our files is a copy cut short, and holds nothing to keep.
    ours |= {path for path in files if path in held and files[path].startswith(held[path])}
    outdated = sorted(path for path in unwanted if path in ours or path not in held)
    backup = _unused_backup(root)

    def steps_for(path: str) -> list[Step]:
        theirs = [rival for rival in _rivals(root, path) if rival not in ours]
        theirs += [path] if path in held and path not in ours else []
        kept: list[Step] = [Keep(other, backup) for other in theirs]
        return kept if held.get(path) == files[path] else [*kept, Write(path, files[path])]

    body: list[Step] = [Remove(path) for path in outdated]
    body += [step for path in files if path != CODE for step in steps_for(path)]
    if settings is not None and settings != _held(root, SETTINGS):
        body.append(Write(SETTINGS, settings))

    # The list names old and new while both may be there. As code.py is the very last write,
    # the closing list still has to know the code.py before it.
    new = {manifest.entry(path, data) for path, data in files.items()}
    old = {manifest.entry(path, held[path]) for path in ours}
    before = listed if held.get(CODE) == files[CODE] else old
    closing = manifest.written(new | {entry for entry in before if entry[0] == CODE})
    opening = manifest.written(new | old | {entry for entry in listed if entry[0] in outdated})

    steps: list[Step] = [*map(Tidy, _litter(root, [*files, *unwanted, manifest.NAME, SETTINGS]))]
    said = _held(root, manifest.NAME)
    if body and said != opening:
        steps.append(Write(manifest.NAME, opening))
        said = opening
    steps += body
    if said != closing:
        steps.append(Write(manifest.NAME, closing))
    return steps + steps_for(CODE)


def _litter(root: Path, ours: list[str]) -> list[str]:
    """A draft, and the `._name` of 4 KB that macOS puts beside each of our files and folders."""
    places = {place for path in map(PurePosixPath, ours) for place in (path, *path.parents[:-1])}
    twins = sorted(str(place.with_name("._" + place.name)) for place in places)
    return [
        path for path in [DRAFT, *twins] if (root / path).is_file() and not obstacle(root, path)
    ]


def _held(root: Path, path: str) -> bytes | None:
    return (root / path).read_bytes() if (root / path).is_file() else None


def _rivals(root: Path, path: str) -> list[str]:
    """The files that CircuitPython would take in preference to this one."""
    rivals = ["code.txt"] if path == CODE else []
    rivals += [path.removesuffix(".mpy") + ".py"] if path.endswith(".mpy") else []
    return [rival for rival in rivals if (root / rival).is_file()]


def obstacle(root: Path, path: str) -> str | None:
    """Why no plain file can be at `path`. A link could lead off the drive."""
    parts = PurePosixPath(path).parts
    for depth in range(1, len(parts) + 1):
        name, last = "/".join(parts[:depth]), depth == len(parts)
        place = root / name
        if place.is_symlink():
            return f"{name} is a link"
        if place.exists() and not (place.is_file() if last else place.is_dir()):
            return f"{name} is in the way of a {'file' if last else 'folder'} of that name"
    return None


def _unused_backup(root: Path) -> str:
    names = (f"mathmaze_backup_{number}" for number in itertools.count(1))
    return next(name for name in names if not os.path.lexists(root / name))
