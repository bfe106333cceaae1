"""Works out exactly which files belong on a handheld's drive."""

from functools import cache
from importlib import metadata

from classroom.files.places import LANGUAGES
from mathmaze_ui.canvas.canvas import Canvas
from simulator.hosting.handhelds import Handheld

from ..compiling.program import LIBRARIES, UI, place_of, program
from ..compiling.squeeze import squeezed
from ..remembered import remembered


def files_for(handheld: Handheld, as_source: bool = False, touch: bool = False) -> dict[str, bytes]:
    """Each file's path on the drive, with its bytes. Unless `as_source`, it is to be compiled."""
    art = "large" if Canvas(handheld.width, handheld.height).large else "small"
    files = _code(handheld.name, as_source, touch) | _data(art)
    for package, distribution in LIBRARIES.items():
        files[f"lib/{package}/LICENSE.txt"] = _licence(distribution)
    return dict(sorted(files.items()))


@cache
@remembered
def _code(board: str, as_source: bool, touch: bool) -> dict[str, bytes]:
    modules = program(as_source, touch).modules_for(board)
    files = {place_of(name): source.encode() for name, source in modules.items()}
    built = {place_of("boards.built"): f"NAME = {board!r}\n".encode()}
    return (squeezed(files) if as_source else files) | built


def _data(art: str) -> dict[str, bytes]:
    """The .bin files but for the other size's art, and the screen's texts."""
    other = {"small": "large", "large": "small"}[art]
    files = {
        path.relative_to(UI).as_posix(): path.read_bytes()
        for path in UI.rglob("[a-z]*.bin")
        if not path.stem.endswith(other)
    }
    for path in LANGUAGES.glob("[a-z]*.txt"):
        screen_texts = path.read_text(encoding="utf-8-sig").partition("\n[")[0]
        lines = [line for line in screen_texts.splitlines() if line and line[0] != "#"]
        files[f"languages/{path.name}"] = "\n".join(["", *lines, ""]).encode()
    return {f"lib/mathmaze_ui/{name}": data for name, data in files.items()}


def _licence(distribution: str) -> bytes:
    files = metadata.files(distribution) or []
    return next(file.read_binary() for file in files if file.name == "LICENSE")
