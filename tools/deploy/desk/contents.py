"""The files that the desk carries: Pyodide, and the file system that its Python sees."""

import json
import zipfile
from hashlib import sha256

from classroom.files.places import DEVICE
from simulator.hosting import handhelds

from ..drive.form import Form
from ..page import npm
from .drives import INDEX

_OURS = (
    "boards/*.py",
    "classroom/**/*",
    "lib/mathmaze_ui/*.py",
    "lib/mathmaze_ui/records/*.py",
    "lib/mathmaze_ui/saving/*.py",
    "lib/mathmaze_ui/art/pupils*",
    "lib/mathmaze_ui/stage/*.bin",
    "lib/mathmaze_ui/languages/*",
    "mathmaze_core/**/*.py",
    "simulator/hosting/handhelds.py",
    "tools/deploy/*.py",
    "tools/deploy/desk/*.py",
    "tools/deploy/planner/*.py",
    "tools/deploy/flash/*.py",
)
_NOT_FOR_PYTHON = ("__pycache__", "classroom/desk/page/")


def runtime() -> dict[str, bytes]:
    folder = npm.package("pyodide")
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {name: (folder / name).read_bytes() for name in ("pyodide.asm.mjs", "pyodide.asm.wasm")}
    return files | {"pyodide-lock.json": json.dumps(lock).encode()}


def standard_library() -> dict[str, bytes]:
    with zipfile.ZipFile(npm.package("pyodide") / "python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}


def our_python() -> dict[str, bytes]:
    paths = {path for pattern in _OURS for path in DEVICE.glob(pattern) if path.is_file()}
    names = sorted(path.relative_to(DEVICE).as_posix() for path in paths)
    wanted = [name for name in names if not any(part in name for part in _NOT_FOR_PYTHON)]
    return {name: (DEVICE / name).read_bytes() for name in wanted}


def drives() -> dict[str, bytes]:
    """Every handheld's files, compiled and as source. Most are the same, and are carried once."""
    index: dict[str, dict[str, str]] = {}
    files = {}
    for source in (False, True):
        for handheld in handhelds.every():
            listed = index[handheld.name + " source" * source] = {}
            for path, data in Form(source).drive(handheld)[0].items():
                listed[path] = f"drives/{sha256(data).hexdigest()[:16]}"
                files[listed[path]] = data
    return files | {INDEX: json.dumps(index).encode()}
