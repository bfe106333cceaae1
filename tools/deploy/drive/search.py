"""Finds the CircuitPython drives that are plugged in, and the boards that wait for firmware."""

import glob
import os
import re
from collections.abc import Iterable
from pathlib import Path

import psutil

from classroom.files.errors import UserError, warn

from ..planner.identity import BOOT_OUT
from .bootloader import HOW, INFO

VARIABLE = "MATHMAZE_DRIVES"
_LABEL = "CIRCUITPY"
# A drive that is shared into a container, as on a Chromebook, is a folder and no mount.
_USUAL_PLACES = ("/media", "/media/*", "/run/media/*", "/Volumes", "/mnt/chromeos/removable")


def chosen(names: list[str], every: bool, flashing: bool) -> list[Path]:
    """The drives that a command line means: those of boards in their bootloader, if `flashing`."""
    if names and not every:
        return distinct(map(typed, names))
    found, others = (in_bootloader(), plugged_in()) if flashing else (plugged_in(), in_bootloader())
    if len(found) > 1 and not every:
        raise UserError(f"found {len(found)} drives: {_listed(found)}; name one, or give --all")
    if others:
        state = "running CircuitPython: deploy without" if flashing else "in a bootloader: give"
        warn(f"left alone: {_listed(others)}, {state} --firmware")
    if not names and not found:
        raise UserError(
            f"found no board that is waiting in its bootloader; {HOW}, or name its drive"
            if flashing
            else "found no CIRCUITPY drive; plug a handheld in with a data cable and switch it "
            "on, or name its drive"
        )
    return distinct([*map(typed, names), *found])


def plugged_in() -> list[Path]:
    return _search(BOOT_OUT, _LABEL)


def in_bootloader() -> list[Path]:
    return _search(INFO, "RPI-RP2")


def _search(mark: str, label: str) -> list[Path]:
    """The drives that have the file `mark`, or are mounted as `label`."""
    if VARIABLE in os.environ:
        folders = [folder for folder in os.environ[VARIABLE].split(os.pathsep) if folder]
        inside = [path for folder in folders for path in glob.glob(f"{glob.escape(folder)}/*")]
        found = [path for path in folders + inside if _has(path, mark)]
    else:
        shared = [path for place in _USUAL_PLACES for path in glob.glob(f"{place}/{label}*")]
        found = _mounted(mark, label) + [path for path in shared if _has(path, mark)]
    return distinct(Path(path) for path in sorted(found, key=lambda path: (len(path), path)))


def typed(name: str) -> Path:
    # To Windows, a bare `E:` is the current folder on that drive, not its root.
    return Path(name + "\\" if os.name == "nt" and re.fullmatch("[A-Za-z]:", name) else name)


def distinct(drives: Iterable[Path]) -> list[Path]:
    """Each drive once, under the first of its names."""
    first: dict[object, Path] = {}
    for drive in drives:
        key: object = os.path.normcase(os.path.realpath(drive))
        # Windows numbers a drive by its serial, which two boards may share.
        if os.name != "nt" and os.path.isdir(drive):
            key = (drive.stat().st_dev, drive.stat().st_ino)
        first.setdefault(key, drive)
    return list(first.values())


def _mounted(mark: str, label: str) -> list[str]:
    """A renamed drive counts, and so does a CIRCUITPY that is damaged, to be refused by name."""
    found = []
    for mount in psutil.disk_partitions(all=True):
        # Only FAT is looked into: a network drive could keep us waiting.
        fat = re.search("fat|msdos", mount.fstype.lower())
        labelled = os.path.basename(mount.mountpoint).startswith(label)
        if labelled or (fat and _has(mount.mountpoint, mark)):
            found.append(mount.mountpoint)
    return found


def _listed(drives: list[Path]) -> str:
    return ", ".join(map(str, drives))


def _has(folder: str, name: str) -> bool:
    return os.path.isfile(os.path.join(folder, name))
