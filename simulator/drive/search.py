"""Finds the CircuitPython drives that are plugged in."""

import glob
import os
import re
from collections.abc import Iterable
from pathlib import Path

import psutil  # type: ignore[import-untyped]

from .identity import BOOT_OUT

VARIABLE = "MATHMAZE_DRIVES"
_LABEL = "CIRCUITPY"
# A drive that is shared into a container, as on a Chromebook, is a folder and no mount.
_USUAL_PLACES = ("/media", "/media/*", "/run/media/*", "/Volumes", "/mnt/chromeos/removable")


def plugged_in() -> list[Path]:
    if VARIABLE in os.environ:
        folders = [folder for folder in os.environ[VARIABLE].split(os.pathsep) if folder]
        inside = [path for folder in folders for path in glob.glob(f"{glob.escape(folder)}/*")]
        found = [path for path in folders + inside if _has_boot_out(path)]
    else:
        shared = [path for place in _USUAL_PLACES for path in glob.glob(f"{place}/{_LABEL}*")]
        found = _mounted() + [path for path in shared if _has_boot_out(path)]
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


def _mounted() -> list[str]:
    """A renamed drive counts, and so does a CIRCUITPY that is damaged, to be refused by name."""
    found = []
    for mount in psutil.disk_partitions(all=True):
        # Only FAT is looked into: a network drive could keep us waiting.
        fat = re.search("fat|msdos", mount.fstype.lower())
        labelled = os.path.basename(mount.mountpoint).startswith(_LABEL)
        if labelled or (fat and _has_boot_out(mount.mountpoint)):
            found.append(mount.mountpoint)
    return found


def _has_boot_out(folder: str) -> bool:
    return os.path.isfile(os.path.join(folder, BOOT_OUT))
