"""Keeps the slow steps of a build in the user's cache folder, for as long as the source stays."""

import contextlib
import functools
import hashlib
import os
import pickle
import sys
import zlib
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from typing import ParamSpec, TypeVar

from platformdirs import user_cache_path

from classroom.files.places import DEVICE

_Given = ParamSpec("_Given")
_Made = TypeVar("_Made")

_SOURCES = ("code.py", "boards/*.py", "lib/**/*.py", "mathmaze_core/**/*.py", "tools/**/*.py")
_PACKAGES = (
    "adafruit-circuitpython-display-text",
    "adafruit-circuitpython-displayio-layout",
    "mpy-cross",
    "pillow",
)
_MOST_KEPT = 200


def remembered(step: Callable[_Given, _Made]) -> Callable[_Given, _Made]:
    """For a step whose result follows from our source and the `repr` of its arguments alone."""

    @functools.wraps(step, updated=())
    def recall(*given: _Given.args, **named: _Given.kwargs) -> _Made:
        asked = f"{_source_at_start()} {step.__module__} {step.__qualname__} {given} {named}"
        place = _folder() / hashlib.sha256(asked.encode()).hexdigest()
        with contextlib.suppress(OSError, zlib.error):
            kept: _Made = pickle.loads(zlib.decompress(place.read_bytes()))
            return kept
        made = step(*given, **named)
        # A maker may have saved a file meanwhile.
        if _source() == _source_at_start():
            with contextlib.suppress(OSError):
                _keep(place, zlib.compress(pickle.dumps(made), 1))
        return made

    return recall


def _keep(place: Path, data: bytes) -> None:
    """One that is cut short fails zlib's check, and is made again."""
    place.parent.mkdir(parents=True, exist_ok=True)
    place.write_bytes(data)
    for old in sorted(place.parent.iterdir(), key=os.path.getmtime)[:-_MOST_KEPT]:
        old.unlink()


def _folder() -> Path:
    return user_cache_path("mathmaze", appauthor=False) / "built"


def _source() -> str:
    """A digest of all that a step may depend on."""
    digest = hashlib.sha256(f"{sys.version} {_versions()}".encode())
    for path in sorted(str(path) for pattern in _SOURCES for path in DEVICE.glob(pattern)):
        with open(path, "rb") as file:
            digest.update(path.removeprefix(str(DEVICE)).encode() + b"\0" + file.read())
    return digest.hexdigest()


_source_at_start = functools.cache(_source)


@functools.cache
def _versions() -> list[str]:
    return [each.version for name in _PACKAGES for each in metadata.distributions(name=name)]
