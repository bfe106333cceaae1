"""How much of a drive files take. A file takes whole clusters."""

import os
import shutil
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from folder2uf2 import Geometry

from .steps import Keep, Remove, Step, Write

_ENTRY = 32
_LETTERS_AN_ENTRY = 13


def cluster_size(drive_kb: int) -> int:
    return int(Geometry(drive_kb * 2).cluster_bytes)


def capacity(drive_kb: int) -> int:
    """The clusters of an empty drive, as CircuitPython formats it."""
    return int(Geometry(drive_kb * 2).cluster_count)


def clusters(sizes: dict[str, int], cluster: int) -> int:
    """What files of these paths and sizes take, with their folders."""
    return sum(_whole(size, cluster) for size in sizes.values()) + _folders(sizes, cluster)


def free(root: Path, drive_kb: int) -> tuple[int, int]:
    """The free bytes and the cluster size. A folder that stands for a drive has `drive_kb`."""
    cluster = cluster_size(drive_kb)
    if sys.platform != "emscripten" and os.path.ismount(os.path.realpath(root)):
        if sys.platform != "win32":
            cluster = os.statvfs(root).f_frsize
        return shutil.disk_usage(root).free, cluster
    sizes = {path.relative_to(root).as_posix(): _size(path) for path in root.rglob("*")}
    return max(0, capacity(drive_kb) - clusters(sizes, cluster)) * cluster, cluster


def needed(root: Path, steps: list[Step], cluster: int) -> int:
    """The most bytes that the steps take at any moment: a new file lies beside its old one."""
    made = [f"{step.folder}/{step.path}" for step in steps if isinstance(step, Keep)]
    made += [s.path for s in steps if isinstance(s, Write) and not (root / s.path).exists()]
    now, peak = _folders(made, cluster), 0
    gone: set[str] = set()
    for step in steps:
        if isinstance(step, Write):
            now += _whole(len(step.data), cluster)
        if not isinstance(step, Remove):
            peak = max(peak, now)
        if step.path not in gone and not isinstance(step, Keep):
            now -= _whole(_size(root / step.path), cluster)
        gone.add(step.path)
    return peak * cluster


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
