"""Works out exactly which files belong on a handheld's drive."""

from importlib import metadata
from pathlib import Path

from mathmaze_ui.layout import Layout

from .. import DEVICE, LANGUAGES
from ..handhelds import Handheld
from .bundle import bundle
from .names import imports
from .shrink import shrink, shrink_library
from .strip import strip

_UI = DEVICE / "lib" / "mathmaze_ui"
_LIBRARIES = {
    "adafruit_display_text": "adafruit-circuitpython-display-text",
    "adafruit_displayio_layout": "adafruit-circuitpython-displayio-layout",
}


def files_for(handheld: Handheld) -> dict[str, bytes]:
    """Each file's path on the drive, with its bytes."""
    # These two kinds are imported by name at run time; the rest is found from their imports.
    screens = [f"mathmaze_ui.screens.{path.stem}" for path in _UI.glob("screens/[a-z]*.py")]
    files = _modules(["code", f"boards.{handheld.name}", *screens])
    files["boards/built.py"] = f"NAME = {handheld.name!r}\n".encode()
    art = f"art/{Layout(handheld.width, handheld.height, handheld.seats).art}.bin"
    files[f"lib/mathmaze_ui/{art}"] = (_UI / art).read_bytes()
    for path in LANGUAGES.glob("[a-z]*.txt"):
        screen_texts = path.read_text(encoding="utf-8-sig").partition("\n[paper]")[0]
        lines = [line for line in screen_texts.splitlines() if line and line[0] != "#"]
        files[f"lib/mathmaze_ui/languages/{path.name}"] = "\n".join(["", *lines, ""]).encode()
    for package, distribution in _LIBRARIES.items():
        files[f"lib/{package}/LICENSE.txt"] = _licence(distribution)
    return dict(sorted(files.items()))


def _modules(wanted: list[str]) -> dict[str, bytes]:
    sources: dict[str, str] = {}
    places: dict[str, str] = {}
    while wanted:
        found = _locate(wanted.pop())
        if found is None or found[0] in places.values():
            continue
        place, path = found
        name = place.removeprefix("lib/").removesuffix(".py").replace("/", ".")
        package = name.rpartition(".")[0]
        places[name] = place
        sources[name] = strip(path.read_text(encoding="utf-8"))
        wanted += [package.rpartition(".")[0], package, *imports(sources[name], package)]
    ours = {name: sources.pop(name) for name in places if not name.startswith("adafruit_")}
    shrunk = bundle(shrink(ours)) | {
        name: shrink_library(source) for name, source in sources.items()
    }
    return {places[name]: strip(source).encode() for name, source in shrunk.items()}


def _locate(name: str) -> tuple[str, Path] | None:
    """A module's place on the drive and here; None for the firmware's own, or a member."""
    top = name.partition(".")[0]
    if top in _LIBRARIES:
        folder, root = "lib/", Path(str(metadata.distribution(_LIBRARIES[top]).locate_file("")))
    elif top == "mathmaze_ui":
        folder, root = "lib/", DEVICE / "lib"
    elif top in ("code", "boards", "mathmaze_core"):
        folder, root = "", DEVICE
    else:
        return None
    stem = name.replace(".", "/")
    for file in (f"{stem}.py", f"{stem}/__init__.py"):
        # Modules have lower-case names: a class must not match one where a disk ignores case.
        if stem.islower() and (root / file).is_file():
            return folder + file, root / file
    return None


def _licence(distribution: str) -> bytes:
    files = metadata.files(distribution) or []
    return next(file.read_binary() for file in files if file.name == "LICENSE")
