"""The device's code as a drive gets it: stripped, with constants inlined and modules joined."""

from functools import cache
from importlib import metadata
from math import inf
from pathlib import Path

from classroom.files.places import DEVICE

from ..remembered import remembered
from .bundle import bundle, relink
from .imports import imports
from .joining import homes, loaded_by_name, staying
from .pruning import with_passing_texts, without_unused
from .shrink import Constants
from .strip import strip
from .touchless import without_touch

UI = DEVICE / "lib" / "mathmaze_ui"
LIBRARIES = {
    "adafruit_display_text": "adafruit-circuitpython-display-text",
    "adafruit_displayio_layout": "adafruit-circuitpython-displayio-layout",
}
# A device that compiles a module itself needs four times its size in heap.
_MOST_SOURCE_BYTES = 6000


class Program:
    """The game's own modules, which are the same on every board."""

    def __init__(self, most_bytes: float, touch: bool) -> None:
        self._touch = touch
        everything = {
            name: _read(name, touch)
            for path in sorted([*UI.rglob("[a-z]*.py"), *DEVICE.glob("boards/[a-z]*.py")])
            if (name := _name_of(path))
        }
        entries = [
            name
            for name, source in everything.items()
            if name.startswith("boards.") or loaded_by_name(name, source)
        ]
        sources = {
            n: s for n, s in _with_imports(entries, touch).items() if n.startswith("mathmaze_")
        }
        self._constants = Constants(sources)
        sources = {
            name: self._constants.inlined(source, name)
            for name, source in sources.items()
            if name not in self._constants.emptied
        }
        for_boards = {
            imported
            for name in entries
            if name.startswith("boards.")
            for imported in imports(everything[name], "boards")
        }
        self._homes = homes(sources, for_boards, most_bytes)
        self._modules = bundle(sources, self._homes)
        self._libraries = [name for text in self._modules.values() for name in imports(text, "")]

    @cache  # noqa: B019 (there are three programs, and they last)
    def relinked(self, source: str, module: str) -> str:
        """Makes any other module fit the built ones."""
        return relink(self._constants.inlined(strip(source), module), module, self._homes)

    def modules_for(self, board: str) -> dict[str, str]:
        """Sources by module name, a package's as `package.__init__`."""
        found = _with_imports(["code", f"boards.{board}", *self._libraries], self._touch)
        others = {n: s for n, s in found.items() if not n.startswith("mathmaze_")}
        built = self._modules | {
            name: self.relinked(source, name) for name, source in others.items()
        }
        libraries = {name for name in built if name.startswith(tuple(LIBRARIES))}
        passing = built.keys() - staying(built)
        return with_passing_texts(without_unused(built, libraries), passing)


_program = cache(remembered(Program))


def program(as_source: bool = False, touch: bool = False) -> Program:
    return _program(_MOST_SOURCE_BYTES if as_source else inf, touch)


def place_of(module: str) -> str:
    """A module's path on the drive."""
    in_lib = module.startswith(("mathmaze_ui", *LIBRARIES))
    return "lib/" * in_lib + module.replace(".", "/") + ".py"


def _name_of(path: Path) -> str:
    return ".".join(path.relative_to(DEVICE).with_suffix("").parts).removeprefix("lib.")


def _with_imports(wanted: list[str], touch: bool) -> dict[str, str]:
    """These modules and all that they import, but for the firmware's own."""
    sources: dict[str, str] = {}
    wanted, seen = list(wanted), set()
    while wanted:
        asked = wanted.pop()
        names = [] if asked in seen else [n for n in (asked, f"{asked}.__init__") if _path_of(n)]
        seen.add(asked)
        for name in names:
            package = name.rpartition(".")[0]
            sources[name] = _read(name, touch)
            wanted += [package.rpartition(".")[0], package, *_imports_of(name, touch)]
    return dict(sorted(sources.items()))


@cache
def _imports_of(module: str, touch: bool) -> list[str]:
    return list(imports(_read(module, touch), module.rpartition(".")[0]))


@cache
def _read(module: str, touch: bool) -> str:
    path = _path_of(module)
    assert path is not None
    source = strip(path.read_text(encoding="utf-8"))
    return source if touch else without_touch(source)


@cache
def _path_of(module: str) -> Path | None:
    top = module.partition(".")[0]
    if top in LIBRARIES:
        site = Path(str(metadata.distribution(LIBRARIES[top]).locate_file("")))
        path = site / place_of(module).removeprefix("lib/")
    elif top in ("code", "boards", "mathmaze_core", "mathmaze_ui"):
        path = DEVICE / place_of(module)
    else:
        return None
    # Modules have lower-case names: a class must not match one where a disk ignores case.
    return path if module.islower() and path.is_file() else None
