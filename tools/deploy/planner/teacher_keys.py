"""What becomes of a drive's settings, and what the teacher should hear about them."""

from dataclasses import dataclass
from pathlib import Path

from boards.wiring_keys import wiring_keys
from classroom.files.errors import Caution, UserError
from mathmaze_core.settings.file import FILE_NAME
from mathmaze_core.settings.lines import MOST_BYTES
from mathmaze_core.settings.table import PREFIX

from ..settings_file import SettingsFile, Values, described, read
from .order import Order
from .settings import keys, merged

FLAG = "--replace-settings"
OWN_WIRING = "own_wiring"
# The handheld reads this one while settings.toml is missing or empty.
_NOTEPADS = FILE_NAME + ".txt"


@dataclass(frozen=True)
class Outcome:
    file: bytes | None  # None leaves settings.toml as it is
    in_force: Values
    removed: list[str]
    warnings: list[str]


def on(drive: Path, order: Order, players: int) -> Outcome:
    old = said = _held(drive / FILE_NAME)
    removed: list[str] = []
    warnings: list[str] = []
    if order.settings:
        values = order.settings.values(players)
        removed, warnings = _only_on_drive(order.settings, order.replace_settings, old)
        said = merged(old, values, removed) if values or removed else old
        if max(len(old), len(said)) > MOST_BYTES:
            text = f"its {FILE_NAME} is too large for the game to read; shorten it"
            raise UserError(text, "bad_setting", (f"> {MOST_BYTES // 1024} KB",))
    name = FILE_NAME if said else _NOTEPADS
    in_force, problems = read(said or _held(drive / _NOTEPADS), players)
    warnings += [Caution(f"{name}: {described(one)}", "bad_setting", one[1]) for one in problems]
    warnings += _misnamed(drive, name)
    return Outcome(None if said == old else said, in_force, removed, warnings)


def _only_on_drive(given: SettingsFile, replace: bool, old: bytes) -> tuple[list[str], list[str]]:
    """The keys to remove, and warnings of those that stay."""
    wanted = set(keys(given.data))
    others = [key for key in keys(old) if key not in wanted]
    # A class's file that says nothing of wiring must not cost a handheld its screen.
    wiring = {PREFIX + key.upper() for key in wiring_keys()}
    kept = [] if wiring & wanted else [key for key in others if key in wiring]
    others = [key for key in others if key not in kept]
    warnings = []
    if others and not replace:
        warnings.append(
            f"{FILE_NAME} still has {', '.join(others)}, which {given.name} has not; "
            f"give {FLAG} to remove what only the drive has"
        )
    if kept:
        text = f"{FILE_NAME} keeps its own wiring: {', '.join(kept)}"
        warnings.append(Caution(text, OWN_WIRING))
    return others if replace else [], warnings


def _misnamed(drive: Path, used: str) -> list[str]:
    """Warnings of files such as `settings (1).toml` that hold keys of ours."""
    return [
        Caution(
            f"{place.name} is read only while {FILE_NAME} is missing or empty; rename it"
            if place.name.lower() == used
            else f"{place.name} is not read; move its keys into {FILE_NAME}",
            "settings_unread",
            place.name,
        )
        for place in sorted(drive.iterdir())
        if place.name.lower().startswith("setting")
        and place.name.lower() != FILE_NAME
        and keys(_held(place))
    ]


def _held(place: Path) -> bytes:
    return place.read_bytes() if place.is_file() else b""
