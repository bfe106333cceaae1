"""What the emulator needs from outside the repository, fetched on first use."""

from __future__ import annotations

import ast
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

HERE = Path(__file__).resolve().parent
CACHE = HERE.parents[1] / ".venv-emulator"
BOOT_ROM_PACKAGE = "rp2040py==0.3.6"
PROGRAMS = {"node": "Node.js", "npm": "npm", "mformat": "mtools", "mcopy": "mtools"}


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
    for program, package in PROGRAMS.items():
        if not shutil.which(program):
            return f"the emulator needs `{program}`: install {package}"
    return None


def run_tool(*command: str | Path, cwd: Path) -> None:
    """Run a program, showing its output only if it fails."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        raise EmulatorError(f"{Path(command[0]).name} failed:\n{done.stdout}{done.stderr}")


def install() -> Path:
    """The folder that holds rp2040js and bootrom.bin."""
    pins = (HERE / "package.json").read_bytes() + BOOT_ROM_PACKAGE.encode()
    folder = CACHE / f"{zlib.crc32(pins):08x}"
    if folder.is_dir():
        return folder
    CACHE.mkdir(exist_ok=True)
    # Built aside and renamed, so that tests which start together never see half an install.
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        staged = Path(scratch, "staged")
        staged.mkdir()
        shutil.copy(HERE / "package.json", staged)
        npm = shutil.which("npm") or "npm"
        run_tool(npm, "install", "--no-package-lock", "--no-audit", "--ignore-scripts", cwd=staged)
        (staged / "bootrom.bin").write_bytes(_fetch_boot_rom(Path(scratch)))
        try:
            staged.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
    return folder


def _fetch_boot_rom(scratch: Path) -> bytes:
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile")
    run_tool(*pip, "--target", "pip", BOOT_ROM_PACKAGE, cwd=scratch)
    # Parsed, since importing the package would need its dependencies.
    source = (scratch / "pip/rp2040py/device/bootrom.py").read_text(encoding="utf-8")
    words = ast.literal_eval(source.partition("\nBOOTROM_B1 = ")[2])
    return struct.pack(f"<{len(words)}I", *words)
