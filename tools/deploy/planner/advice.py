"""Warnings of what may keep the game from running, though all its files are on the drive."""

import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from classroom.files.errors import Caution

from .identity import NEWEST, Identity

SAMD51 = ("pybadge", "edgebadge", "pygamer")
_WIFI_RP2040 = ("pajenicko_picopad", "raspberry_pi_pico_w")


def on_firmware(identity: Identity, settings: Mapping[str, int | str]) -> list[str]:
    """Warnings, each with its way out. `settings` are the drive's own."""
    version = tuple(
        map(int, [*re.findall(r"[0-9]{1,4}", identity.version.split("-")[0]), 0, 0][:3])
    )
    board_id = identity.handheld.board_id
    no_cs = identity.handheld.name == "pico_diy" and settings.get("pin_cs") == "none"
    # Each with the first version that mends it.
    faults = {
        ("has a timing fault in the code that drives this board's screen", "10.0.2"): (
            board_id in SAMD51 and (9, 2, 5) <= version <= (10, 0, 1)
        ),
        ("leaves this board little memory, and the game may run out", "9.2.5"): (
            board_id in _WIFI_RP2040 and version <= (9, 2, 4)
        ),
        ("cannot drive a screen that has no CS pin", "9.1.0"): no_cs and version < (9, 1, 0),
    }
    name, warnings = f"CircuitPython {identity.version}", list[str]()
    if identity.major > NEWEST:
        text = (
            f"is newer than Math Maze knows; if the game does not start, install version {NEWEST}"
        )
        warnings.append(Caution(f"{name} {text}", "firmware_newer", identity.version, NEWEST))
    return warnings + [
        Caution(
            f"{name} {fault}; install {good} or later", "firmware_fault", identity.version, good
        )
        for (fault, good), holds in faults.items()
        if holds
    ]


def on_hiders(root: Path, files: dict[str, bytes]) -> list[str]:
    """Warnings of what CircuitPython would import in place of our modules."""
    rivals: dict[str, str] = {}
    for module in map(PurePosixPath, files):
        if module.parts[0] == "lib":
            library = module.parts[1]
            rivals |= {library + end: f"lib/{library}" for end in ("", ".py", ".mpy")}
        if module.parent.name and module.suffix in (".py", ".mpy"):
            rivals[str(module.with_suffix(""))] = str(module)
    return [
        Caution(
            f"{rival} would hide our {hidden}, as CircuitPython looks there first; move it away",
            "hides_ours",
            rival,
        )
        for rival, hidden in sorted(rivals.items())
        if ((root / rival).is_file() if "." in rival else (root / rival).is_dir())
    ]
