"""Lists every name of a compiled drive in one module, for the handheld to load at power-on.

CircuitPython keeps each name that it has met, in pools that double. After long play no piece of
the heap is large enough for the next pool, so all the names are taken while it is whole.
"""

from collections.abc import Iterator

from .mpy import Name, names_of, with_names
from .parameters import unused_parameters
from .short_names import short_names

SOURCE = "lib/mathmaze_ui/names.py"
COMPILED = "lib/mathmaze_ui/names.mpy"
_UNNAMED = 5  # the firmware's "*", which stands for a parameter that has no name
_SUMS_SIGNS = "0123456789+-=?#"  # a text's letter becomes a name when it is taken by itself


def listed(sources: dict[str, bytes], drive: dict[str, bytes]) -> dict[str, bytes]:
    """The drive that was compiled from these sources, with the list filled in."""
    if SOURCE not in sources:
        return drive
    code = {path: source for path, source in sources.items() if path.endswith(".py")}
    new: dict[Name, Name] = dict.fromkeys(unused_parameters(code), _UNNAMED)
    new.update(short_names(code).items())
    modules = {
        path: with_names(data, [new.get(name, name) for name in names_of(data)])
        for path, data in drive.items()
        if path.endswith(".mpy")
    }
    names: set[Name] = set(_SUMS_SIGNS)
    for path, data in modules.items():
        names.update(names_of(data), _of_importing(path))
    texts = sorted(name for name in names if isinstance(name, str))
    empty = modules[COMPILED]
    return drive | modules | {COMPILED: with_names(empty, [*names_of(empty), *texts])}


def _of_importing(path: str) -> Iterator[str]:
    """A module's `__file__`, its packages, and the attributes that they get."""
    yield "/" * path.startswith("lib/") + path
    parts = path.removeprefix("lib/").removesuffix(".mpy").removesuffix("/__init__").split("/")
    for count, part in enumerate(parts, 1):
        yield from (part, ".".join(parts[:count]))
