"""Reads many sources at once. One that fails costs the others nothing."""

import os
import re
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from threading import Event

from ...saves.state_folder import FILES, sections_in
from ..reply import Found, NewerReplyError
from ..sections import reply_of
from . import console, saved

_AT_ONCE = 64
_MOST_FILES = 2000
_WINDOWS_PORT = re.compile(r"(?:\\\\\.\\)?(COM[0-9]+):?", re.IGNORECASE)
_NO_RECORDS = "it holds no records; a register goes after --names, a class file after --class"
_NONE_IN_FOLDER = (
    "it is not a --state folder, and no file in it holds records; "
    "for a handheld, give its serial port or --all, not its drive"
)


def gather(names: list[str], patience: float) -> dict[str, Found | str]:
    """Each source's replies, or else what went wrong. Two names for one source count once."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(_windows_port(name) or os.path.realpath(name), name)
    given_up = Event()
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        try:
            reads = [pool.submit(_read_all, name, patience, given_up) for name in first.values()]
            # Windows lets Ctrl-C through only between two waits.
            while wait(reads, 0.1).not_done:
                pass
        finally:
            given_up.set()
    return {name: found for read in reads for name, found in read.result().items()}


def _read_all(name: str, patience: float, given_up: Event) -> dict[str, Found | str]:
    """A folder of records stands for each of its files that has any, and for its state folders."""
    folder = Path(name)
    if not (name and os.path.isdir(name)) or _is_state(folder):
        return {name: _read(name, patience, given_up)}
    found: dict[str, Found | str] = {}
    count = 0
    for top, folders, files in os.walk(folder):
        folders[:] = sorted(one for one in folders if not one.startswith("."))
        inside = [os.path.join(top, file) for file in sorted(files) if not file.startswith(".")]
        count += len(inside) + len(folders)
        if count > _MOST_FILES or given_up.is_set():
            return {name: f"it has over {_MOST_FILES} files; put the records in a folder alone"}
        for one in [top] if _is_state(Path(top)) else filter(os.path.isfile, inside):
            if not given_up.is_set() and (result := _read(one, patience, given_up)) != _NO_RECORDS:
                found[one] = result
    # `play` leaves an empty folder until its first save.
    return found or {name: _NONE_IN_FOLDER if count else Found([reply_of({})], [])}


def _is_state(folder: Path) -> bool:
    return any(os.path.isfile(folder / file) for file in FILES)


def _read(name: str, patience: float, given_up: Event) -> Found | str:
    path = Path(name)
    try:
        if _windows_port(name) or path.is_char_device():
            return Found([console.ask(_windows_port(name) or name, patience, given_up)], [])
        if name and path.is_dir():
            return Found([reply_of(sections_in(path))], [])
        if path.is_file():
            return _read_file(path)
    except NewerReplyError:
        return "it comes from a newer Math Maze; update this one"
    except OSError as error:
        return f"it cannot be read: {error.strerror}"
    except ValueError as error:
        return str(error)
    return "there is no such port, folder or file; check the name, or the cable"


def _read_file(path: Path) -> Found | str:
    with path.open("rb") as file:
        data = file.read(saved.MOST_BYTES + 1)
    found = saved.replies_in(data)
    if not (found.replies or found.faults):
        return _NO_RECORDS
    if len(data) > saved.MOST_BYTES:
        return f"it is over {saved.MOST_BYTES // 1_000_000} MB; split it into smaller files"
    return found


def _windows_port(name: str) -> str | None:
    found = _WINDOWS_PORT.fullmatch(name)
    return found[1].upper() if found and os.name == "nt" else None
