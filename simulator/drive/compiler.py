"""Compiles modules with CircuitPython's mpy-cross, so that the device need not."""

import argparse
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from ..errors import UserError

# CircuitPython 9 and 10 read any bytecode of version 6. The number after its dot matters only
# to native code.
MPY_VERSION = 6
BUILT = "boards/built.py"
# CircuitPython starts only from source, and `deploy` reads the board's name from the second.
_LEFT_AS_SOURCE = ("code.py", BUILT)
_WAY_OUT = "give the mpy-cross of CircuitPython 9 or 10, or leave out --mpy-cross"


class Compiler:
    def __init__(self, program: str) -> None:
        self._name = program
        self._program = os.path.abspath(
            program if os.path.isfile(program) else shutil.which(program) or program
        )
        said = self._run("--version").stdout
        if "MicroPython" in said:
            raise UserError(
                f"{program} is MicroPython's mpy-cross, whose files CircuitPython refuses; "
                + _WAY_OUT
            )
        version = re.search(r"CircuitPython .*emitting mpy v([0-9]{1,4})", said)
        if not version:
            raise UserError(f"{program} is not CircuitPython's mpy-cross; {_WAY_OUT}")
        if int(version[1]) != MPY_VERSION:
            raise UserError(f"{program} emits mpy v{version[1]}, not v{MPY_VERSION}; {_WAY_OUT}")

    def compiled(self, files: dict[str, bytes]) -> dict[str, bytes]:
        """The same drive, with its modules as .mpy files."""
        result = {}
        for path, data in files.items():
            if path.endswith(".py") and path not in _LEFT_AS_SOURCE:
                result[path.removesuffix(".py") + ".mpy"] = self._module(path, data)
            else:
                result[path] = data
        return result

    def _module(self, path: str, source: bytes) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            given, made = Path(folder, "module.py"), Path(folder, "module.mpy")
            given.write_bytes(source)
            ran = self._run("-o", str(made), "-s", path, str(given))
            data = made.read_bytes() if made.is_file() else b""
        if ran.returncode or not data.startswith(bytes([ord("C"), MPY_VERSION])):
            why = ran.stdout.strip().rpartition("\n")[2] or "it made no .mpy for CircuitPython"
            raise UserError(f"{self._name} failed on {path}: {why}; {_WAY_OUT}")
        return data

    def _run(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        try:
            return subprocess.run(
                [self._program, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
                timeout=30,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            why = getattr(error, "strerror", None) or "it does not answer"
            raise UserError(f"cannot run {self._name}: {why}; {_WAY_OUT}") from None


def add_flag(parser: argparse.ArgumentParser) -> None:
    """Adds --mpy-cross, whose value is a Compiler."""
    parser.add_argument(
        "--mpy-cross",
        type=Compiler,
        metavar="PATH",
        help="compile the modules with CircuitPython's own mpy-cross (not MicroPython's)",
    )
