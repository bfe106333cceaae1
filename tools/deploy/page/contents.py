"""Works out the files that the page carries: those that it runs, and those for handhelds."""

import re
from pathlib import Path

from classroom.files.places import DEVICE
from simulator.hosting import handhelds

from ..compiling import names
from ..compiling.compiler import compiled
from ..compiling.imports import imports
from ..compiling.program import program
from ..compiling.strip import strip
from ..drive.contents import files_for
from ..drive.form import Form
from ..planner import manifest
from .archive import Folder

_BROWSER = DEVICE / "simulator" / "browser"
_DOOR = "simulator.browser.guest.calls"


def page_drive() -> Folder:
    """The page's own file system: a handheld's drive with the art of all, and the page's Python."""
    files: Folder = {}
    for handheld in handhelds.every():
        files |= files_for(handheld)
    files = {path: files[path] for path in files if path.startswith(("lib/", "mathmaze_core/"))}
    for path in sorted(_BROWSER.glob("firmware/[a-z]*.py")):
        # They are no package there, since the game imports them by their bare names.
        files[f"lib/{path.name}"] = _plain(path).replace("from .", "from ").encode()
    drive = compiled(files | _guest())
    # That list spares a handheld's heap. Here it would only delay the title.
    drive.pop(names.COMPILED, None)
    return drive


def handheld_drives() -> dict[str, Folder]:
    """What `build` writes for each handheld, and what `build --source` does."""
    drives = {}
    # The sources lie together, since they compress better that way.
    for suffix, form in (("", Form()), (" source", Form(source=True))):
        for handheld in handhelds.every():
            files = form.drive(handheld)[0]
            listed = manifest.written({manifest.entry(*file) for file in files.items()})
            drives[handheld.name + suffix] = files | {manifest.NAME: listed}
    return drives


def _guest() -> Folder:
    """The guest package, and the other modules of the simulator that it imports."""
    files: Folder = {}
    wanted = [_DOOR]
    while wanted:
        name = wanted.pop()
        parts = name.split(".")
        path, place = DEVICE.joinpath(*parts).with_suffix(".py"), name.replace(".", "/")
        # Modules have lower-case names: a class must not match one where a disk ignores case.
        ours = parts[0] in ("classroom", "simulator")
        if ours and name.islower() and path.is_file() and f"{place}.py" not in files:
            files[f"{place}.py"] = program().relinked(_plain(path), name).encode()
            wanted += imports(_plain(path), name.rpartition(".")[0])
    return dict(sorted(files.items()))


def _plain(path: Path) -> str:
    """Source with no trace of its types."""
    return re.sub(r"(?m)^from typing import .*\n", "", strip(path.read_text(encoding="utf-8")))
