"""Reads many sources at once. One that fails costs the others nothing."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..reply import NewerReplyError, Reply
from . import console, saved, state

_AT_ONCE = 64
_WINDOWS_PORT = re.compile(r"(?:\\\\\.\\)?(COM[0-9]+):?", re.IGNORECASE)


def gather(names: list[str], patience: float) -> dict[str, Reply | str]:
    """Each source's reply, or else what went wrong. Two names for one source count once."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(_windows_port(name) or os.path.realpath(name), name)
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        replies = pool.map(lambda name: _read(name, patience), first.values())
        return dict(zip(first.values(), replies, strict=True))


def _read(name: str, patience: float) -> Reply | str:
    path = Path(name)
    try:
        if _windows_port(name) or path.is_char_device():
            return console.ask(_windows_port(name) or name, patience)
        if name and path.is_dir():
            return state.read(path)
        if path.is_file():
            return saved.read(path)
    except NewerReplyError:
        return "it comes from a newer Math Maze; update this one"
    except OSError as error:
        return f"it cannot be read: {error.strerror}"
    except ValueError as error:
        return str(error)
    return "there is no such port, folder or file; check the name, or the cable"


def _windows_port(name: str) -> str | None:
    found = _WINDOWS_PORT.fullmatch(name)
    return found[1].upper() if found and os.name == "nt" else None
