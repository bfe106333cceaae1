"""How a run begins: the flags that `play` and the page's address share.

This runs on the page's MicroPython too.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mathmaze_core.journey.progress import STAGES
from mathmaze_core.play.modes import MODES
from mathmaze_core.pupils.life import MOST_PUPILS
from mathmaze_core.settings.file import listed, value_of

if TYPE_CHECKING:
    from mathmaze_core.settings.in_force import Settings
    from mathmaze_core.settings.table import Values


class Flag:
    def __init__(self, means: str, values: Values = (), most: int = 1, mode: str = "") -> None:
        """With no `values` it is a setting, and has that one's.

        With `most` above 1 it takes a list, as in 7,12. It starts its `mode`, and suits no other.
        """
        self.means = means
        self.values = values
        self.most = most
        self.mode = mode


FLAGS = {
    "code": Flag("the game code"),
    "level": Flag("how hard it is"),
    "topic": Flag("which arithmetic"),
    "version": Flag("which target cards"),
    "players": Flag("how many, up to the board's buttons"),
    "language": Flag("of the screens"),
    "start": Flag("skip the menus", MODES + ("resume",)),
    "round": Flag("the round that the projector starts at", range(1, 1000), mode="show"),
    "pupils": Flag(
        "their numbers in the register, as players 1, 2...", range(1, MOST_PUPILS + 1), most=4
    ),
    "stage": Flag(
        "opens this stage of the journey, after any new lesson",
        range(1, STAGES + 1),
        mode="journey",
    ),
    "seed": Flag("fixes ties and codes", range(1 << 30)),
}


class ClashError(Exception):
    """Its arguments are a flag, and the only `start` that it goes with."""


def values_of(name: str, settings: Settings) -> Values:
    """What a flag or a setting may be: nothing, if there is none of that name."""
    return (FLAGS[name].values if name in FLAGS else ()) or settings.allowed(name) or ()


def read(name: str, text: str, settings: Settings) -> Any:
    """The value that a text stands for, or None."""
    values, most = values_of(name, settings), FLAGS[name].most if name in FLAGS else 1
    found = [_one(part.strip().lower(), values) for part in text.split(",")]
    if None in found or len(found) > most or len(set(found)) < len(found):
        return None
    return tuple(found) if most > 1 else found[0]


def allowed(name: str, settings: Settings) -> str:
    """What `read` takes, in no language's words."""
    return listed(values_of(name, settings))


def begin(given: dict[str, Any]) -> tuple[str | None, dict[str, Any]]:
    """What `Machine` takes: how to start, and what overrides the settings."""
    overrides = {name: given[name] for name in given if name not in ("start", "seed")}
    start = given.get("start")
    for name in overrides:
        mode = FLAGS[name].mode if name in FLAGS else ""
        if mode and (start or mode) != mode:
            raise ClashError(name, mode)
        start = start or mode or None
    if start in MODES:
        overrides["mode"], start = start, "play"
    return start, overrides


def _one(text: str, values: Values) -> int | str | None:
    # `value_of` takes plain letters, as the reader of settings.toml gives them.
    return value_of(text, values) if len(text) < 20 and max(text + " ") <= "~" else None
