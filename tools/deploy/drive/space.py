"""How much of a drive files take. A file takes whole clusters."""

import os
import shutil
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from .plan import Keep, Step, Write

_SECTOR = 512
_ENTRY = 32
_LETTERS_AN_ENTRY = 13


def cluster_size(drive_kb: int) -> int:
    """As CircuitPython formats a drive: it doubles at 2 MB, 8 MB, 32 MB and so on."""
    return _SECTOR << sum(drive_kb >= 1024 * mb for mb in (2, 8, 32, 128, 256))


def capacity(drive_kb: int) -> int:
    """The clusters of an empty drive, after its boot sector, its one FAT and its root folder."""
    cluster = cluster_size(drive_kb)
    most = drive_kb * 1024 // cluster
    table = most * 2 if most > 4085 else most * 3 // 2
    return (drive_kb * 1024 - _SECTOR * (1 + _whole(table + 4, _SECTOR) + 32)) // cluster


def clusters(sizes: dict[str, int], cluster: int) -> int:
    """What files of these paths and sizes take, with their folders."""
    return sum(_whole(size, cluster) for size in sizes.values()) + _folders(sizes, cluster)


def free(root: Path, drive_kb: int | None) -> tuple[int, int]:
    """The free bytes and the cluster size. A folder standing in for a drive has `drive_kb`."""
    usage = shutil.disk_usage(root)
    if drive_kb is not None and not os.path.ismount(os.path.realpath(root)):
        cluster = cluster_size(drive_kb)
        sizes = {path.relative_to(root).as_posix(): _size(path) for path in root.rglob("*")}
        left = max(0, capacity(drive_kb) - clusters(sizes, cluster))
        return min(usage.free, left * cluster), cluster
    if sys.platform == "win32":
        # The total leaves out the tables, which would put a 2 MB drive below 2 MB.
        return usage.free, cluster_size(usage.total // 1000)
    return usage.free, os.statvfs(root).f_frsize


def needed(root: Path, steps: list[Step], cluster: int) -> int:
    """The most bytes that the steps take at any moment: a new file lies beside its old one."""
    now = peak = 0
    made = []
    gone: set[str] = set()
    for step in steps:
        if isinstance(step, Keep):
            made.append(f"{step.folder}/{step.path}")
            gone.add(step.path)
            continue
        if isinstance(step, Write):
            now += _whole(len(step.data), cluster)
            peak = max(peak, now)
            made += [] if (root / step.path).exists() else [step.path]
        if step.path not in gone:
            gone.add(step.path)
            now -= _whole(_size(root / step.path), cluster)
    return (peak + _folders(made, cluster)) * cluster


def _folders(paths: Iterable[str], cluster: int) -> int:
    """The clusters that hold these paths' names. The root's names have a place of their own."""
    places = {place for path in map(PurePosixPath, paths) for place in (path, *path.parents)}
    entries: Counter[PurePosixPath] = Counter()
    for place in places:
        if len(place.parts) > 1:
            entries[place.parent] += 1 + _whole(len(place.name), _LETTERS_AN_ENTRY)
    return sum(_whole((count + 2) * _ENTRY, cluster) for count in entries.values())


def _size(place: Path) -> int:
    try:
        return place.stat().st_size if place.is_file() else 0
    except FileNotFoundError:
        return 0  # a `._` file of macOS, gone since it was listed


def _whole(size: int, unit: int) -> int:
    return -(-size // unit)
