"""Decides what to change on a drive, in an order that is safe to cut at any point."""

import itertools
import os
from pathlib import Path, PurePosixPath

from classroom.classes.handing import FILE_NAME as CLASSES
from classroom.files.errors import UserError
from classroom.puzzles.own.file import FILE_NAME as PUZZLES
from classroom.saves import save_file
from mathmaze_core.settings.file import FILE_NAME as SETTINGS

from . import manifest
from .order import Files
from .steps import Keep, Lay, Remove, Step, Tidy, Write

CODE = "code.py"
# A file is written under this name first, so that the next run knows what a pulled cable left
# behind. Not in the root, where macOS 14.0 to 14.3 often fail to write on a small drive.
DRAFT = "lib/.mathmaze.part"
NOT_LISTED = (manifest.NAME, SETTINGS, CLASSES, PUZZLES, save_file.PATH)


def plan(root: Path, files: Files, teachers: Files, blank_save: bytes) -> list[Step]:
    """The steps that put the game's `files` on a drive: none, if they are there already.

    `teachers` are files such as her settings, which no update removes unless they are empty here.
    """
    for path in [*files, *teachers, manifest.NAME, DRAFT, save_file.PATH]:
        if why := obstacle(root, path):
            raise UserError(f"{why}; move it away", "in_the_way", (why.split()[0],))
    listed = manifest.read(root)
    # FAT ignores case, so a name in another case may be one of the new files.
    current = {path.lower() for path in files}
    unwanted = {path for path, _ in listed if path.lower() not in current}
    unwanted = {path for path in unwanted if not obstacle(root, path)}
    held = {path: data for path in [*files, *unwanted] if (data := held_at(root, path)) is not None}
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
    body += [
        Write(path, data) if data else Tidy(path)
        for path, data in teachers.items()
        if data != (held_at(root, path) or b"")
    ]

    # The list names old and new while both may be there. As code.py is the very last write,
    # the closing list still has to know the code.py before it.
    new = {manifest.entry(path, data) for path, data in files.items()}
    old = {manifest.entry(path, held[path]) for path in ours}
    before = listed if held.get(CODE) == files[CODE] else old
    closing = manifest.written(new | {entry for entry in before if entry[0] == CODE})
    opening = manifest.written(new | old | {entry for entry in listed if entry[0] in outdated})

    steps = _for_save_file(root, blank_save, backup)
    steps += map(Tidy, _litter(root, [*files, *unwanted, *NOT_LISTED]))
    said = held_at(root, manifest.NAME)
    if body and said != opening:
        steps.append(Write(manifest.NAME, opening))
        said = opening
    steps += body
    if said != closing:
        steps.append(Write(manifest.NAME, closing))
    return steps + steps_for(CODE)


def _for_save_file(root: Path, blank: bytes, backup: str) -> list[Step]:
    """It is laid once, before all else, and then never touched."""
    held = held_at(root, save_file.PATH) or b""
    if not blank or save_file.is_laid(held[:32], len(held)):
        return []
    lay = Lay(save_file.PATH, blank)
    return [lay] if blank.startswith(held) else [Keep(save_file.PATH, backup), lay]


def _litter(root: Path, ours: list[str]) -> list[str]:
    """A draft, and the `._name` of 4 KB that macOS puts beside each of our files and folders."""
    places = {place for path in map(PurePosixPath, ours) for place in (path, *path.parents[:-1])}
    twins = sorted(str(place.with_name("._" + place.name)) for place in places)
    return [
        path for path in [DRAFT, *twins] if (root / path).is_file() and not obstacle(root, path)
    ]


def held_at(root: Path, path: str) -> bytes | None:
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
