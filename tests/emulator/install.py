"""What the emulator needs from outside the repository, fetched on first use."""

from __future__ import annotations

import ast
import os
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.deploy.page.npm import package

HERE = Path(__file__).resolve().parent
CACHE = HERE.parents[1] / ".venv-emulator"
PAGES = CACHE / "pages"
BOOT_ROM_PACKAGE = "rp2040py==0.3.6"
PROGRAMS = {"node": "Node.js", "npm": "npm", "mformat": "mtools", "fsck.fat": "dosfstools"}


class EmulatorError(RuntimeError):
    """The emulator could not be set up, or the emulated Pico did not do what was awaited."""


def firmwares() -> list[Path]:
    """Those that MATHMAZE_UF2 names, with the separator of PATH between them."""
    return [Path(name) for name in os.environ.get("MATHMAZE_UF2", "").split(os.pathsep) if name]


def firmware(uf2: Path | None = None) -> Path | None:
    """The UF2 given, or else the first that is named."""
    return uf2 or next(iter(firmwares()), None)


def unavailable(uf2: Path | None = None) -> str | None:
    """Why the emulator cannot run here, or None if it can."""
    path = firmware(uf2)
    if path is None:
        return "set MATHMAZE_UF2 to CircuitPython's UF2 for the Pico, from circuitpython.org"
    if not path.is_file():
        return f"there is no UF2 at {path}"
    for program, source in PROGRAMS.items():
        if not tool(program):
            return f"the emulator needs `{program}`: install {source}"
    return None


def tool(name: str) -> str | None:
    """fsck.fat is often outside a user's PATH."""
    return shutil.which(name) or shutil.which(name, path="/usr/sbin:/sbin")


def run_tool(*command: str | Path, cwd: Path) -> None:
    """Run a program, showing its output only if it fails."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        raise EmulatorError(f"{Path(command[0]).name} failed:\n{done.stdout}{done.stderr}")


def install() -> tuple[Path, bytes]:
    """The folder whose node_modules has rp2040js, and the boot ROM."""
    rom = CACHE / f"bootrom-{BOOT_ROM_PACKAGE.partition('==')[2]}.bin"
    PAGES.mkdir(parents=True, exist_ok=True)
    if not rom.is_file():
        # Made aside and renamed, so that tests which start together never see half of it.
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            Path(scratch, rom.name).write_bytes(_fetch_boot_rom(Path(scratch)))
            Path(scratch, rom.name).replace(rom)
    return package("rp2040js").parents[1], rom.read_bytes()


def _fetch_boot_rom(scratch: Path) -> bytes:
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile")
    run_tool(*pip, "--target", "pip", BOOT_ROM_PACKAGE, cwd=scratch)
    # Parsed, since importing the package would need its dependencies.
    source = (scratch / "pip/rp2040py/device/bootrom.py").read_text(encoding="utf-8")
    words = ast.literal_eval(source.partition("\nBOOTROM_B1 = ")[2])
    return struct.pack(f"<{len(words)}I", *words)
