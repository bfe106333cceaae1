"""Rewrites the names in a compiled drive, since a handheld keeps each one that it has met."""

from .mpy import Name, names_of, with_names
from .parameters import unused_parameters
from .short_names import short_names

_UNNAMED = 5  # the firmware's "*", which stands for a parameter that has no name


def shortened(sources: dict[str, bytes], drive: dict[str, bytes]) -> dict[str, bytes]:
    """The drive that was compiled from these sources."""
    code = {path: source for path, source in sources.items() if path.endswith(".py")}
    new: dict[Name, Name] = dict.fromkeys(unused_parameters(code), _UNNAMED)
    new.update(short_names(code).items())
    return drive | {
        path: with_names(data, [new.get(name, name) for name in names_of(data)])
        for path, data in drive.items()
        if path.endswith(".mpy")
    }
