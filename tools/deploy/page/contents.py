"""Works out the files that the page's MicroPython runs."""

import re
from pathlib import Path

from classroom.files.places import DEVICE
from simulator.hosting import handhelds

from ..compiling.compiler import MICROPYTHON, compiled
from ..compiling.imports import imports
from ..compiling.program import program
from ..compiling.strip import strip
from ..drive.contents import files_for

_DOOR = "simulator.browser.guest.calls"
_THE_GAMES = ("lib/mathmaze_ui/", "mathmaze_core/")


def page_drive() -> dict[str, bytes]:
    """A handheld's drive with touch and the art of all, and the page's own Python."""
    files: dict[str, bytes] = {}
    for handheld in handhelds.every():
        files |= files_for(handheld, touch=True)
    game = {path: files[path] for path in files if path.startswith(_THE_GAMES)}
    return compiled(game | _guest(), MICROPYTHON)


def _guest() -> dict[str, bytes]:
    """The guest package, and the other modules of the computer's side that it imports."""
    files: dict[str, bytes] = {}
    wanted = [_DOOR]
    while wanted:
        name = wanted.pop()
        parts = name.split(".")
        path, place = DEVICE.joinpath(*parts).with_suffix(".py"), name.replace(".", "/")
        # Modules have lower-case names: a class must not match one where a disk ignores case.
        ours = parts[0] in ("classroom", "simulator")
        if ours and name.islower() and path.is_file() and f"{place}.py" not in files:
            files[f"{place}.py"] = program(touch=True).relinked(_plain(path), name).encode()
            wanted += imports(_plain(path), name.rpartition(".")[0])
    return dict(sorted(files.items()))


def _plain(path: Path) -> str:
    """Source with no trace of its types."""
    return re.sub(r"(?m)^from typing import .*\n", "", strip(path.read_text(encoding="utf-8")))
