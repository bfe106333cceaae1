"""Compiles modules to .mpy files, so that the device need not."""

import os
import re
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from classroom.files.errors import UserError

from ..remembered import remembered
from . import borrowed, names

# CircuitPython 9 and 10 read any bytecode of version 6. The number after its dot matters only
# to native code.
MPY_VERSION = 6
CIRCUITPYTHON, MICROPYTHON = b"C", b"M"
BUILT = "boards/built.py"
# CircuitPython starts only from source, and `deploy` reads the board's name from the second.
_LEFT_AS_SOURCE = ("code.py", BUILT)


class Compiler:
    """CircuitPython's own mpy-cross."""

    _emits = CIRCUITPYTHON
    _way_out = "give the mpy-cross of CircuitPython 9 or 10, or leave out --mpy-cross"

    def __init__(self, program: str) -> None:
        self._name = program
        self._program = os.path.abspath(
            program if os.path.isfile(program) else shutil.which(program) or program
        )
        self._made: dict[tuple[str, bytes], bytes] = {}
        said = self._run("--version").stdout
        self._check_maker(said)
        version = re.search(r"emitting mpy v([0-9]{1,4})", said)
        if not version or int(version[1]) != MPY_VERSION:
            emits = f"mpy v{version[1]}" if version else "something else"
            raise self._error(f"emits {emits}, not v{MPY_VERSION}")

    def compiled(self, files: dict[str, bytes], magic: bytes = CIRCUITPYTHON) -> dict[str, bytes]:
        """The same drive with its modules as .mpy files, whose first byte names their reader."""
        modules = {path for path in files if path.endswith(".py") and path not in _LEFT_AS_SOURCE}
        new = [file for file in files.items() if file[0] in modules and file not in self._made]
        # Not in the threads: Python 3.11's `ast` fails at random in them.
        for file in new:
            self._check(*file)
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            self._made.update(
                zip(new, threads.map(lambda file: self._module(*file), new), strict=True)
            )
        drive = dict(
            (path.removesuffix(".py") + ".mpy", magic + self._made[path, data][1:])
            if path in modules
            else (path, data)
            for path, data in files.items()
        )
        # Only a whole drive, with its code.py, shows every use of a name.
        return names.shortened(files, drive) if "code.py" in files else drive

    def _check(self, path: str, source: bytes) -> None:
        """Refuses a module that this program would compile wrongly."""

    def _check_maker(self, said: str) -> None:
        if "MicroPython" in said:
            raise self._error("is MicroPython's mpy-cross, whose files CircuitPython refuses")
        if "CircuitPython" not in said:
            raise self._error("is not CircuitPython's mpy-cross")

    def _module(self, path: str, source: bytes) -> bytes:
        # The name for tracebacks would stay on the heap. The module's own name is there already.
        name = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
        # Line numbers take heap too, and would count the lines of joined modules.
        flags = ("-o", "out.mpy", "-O3", "-s", name.replace("/", "."))
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "in.py").write_bytes(source)
            # No folder is named, as on Windows the program cannot open one in another alphabet.
            ran = self._run(*flags, "in.py", folder=folder)
            made = Path(folder, "out.mpy")
            data = made.read_bytes() if made.is_file() else b""
        if ran.returncode or not data.startswith(self._emits + bytes([MPY_VERSION])):
            why = ran.stdout.strip().rpartition("\n")[2] or "it made no .mpy for CircuitPython"
            raise self._error(f"failed on {path}: {why}")
        return data

    def _run(self, *arguments: str, folder: str | None = None) -> subprocess.CompletedProcess[str]:
        try:
            return subprocess.run(
                [self._program, *arguments],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
                timeout=30,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            why = getattr(error, "strerror", None) or "it does not answer"
            raise UserError(f"cannot run {self._name}: {why}; {self._way_out}") from None

    def _error(self, what: str) -> UserError:
        return UserError(f"{self._name} {what}; {self._way_out}")


class _Borrowed(Compiler):
    """MicroPython's mpy-cross, for the code on which the two agree."""

    _emits = MICROPYTHON
    _way_out = "give --source"

    def _check_maker(self, said: str) -> None:
        if f"MicroPython {borrowed.VERSION}" not in said:
            raise self._error(f"is not the mpy-cross of MicroPython {borrowed.VERSION}")

    def _check(self, path: str, source: bytes) -> None:
        borrowed.check(path, source)


@cache
def installed() -> Compiler | None:
    """The compiler that comes with Math Maze, if this computer has one that runs."""
    program = borrowed.program()
    try:
        return _Borrowed(program) if program else None
    except UserError:
        return None


def compiled(files: dict[str, bytes], magic: bytes = CIRCUITPYTHON) -> dict[str, bytes]:
    """The drive as `build` makes it by default: as it is, where there is no compiler."""
    return _by_the_installed(files, magic) if installed() else files


@remembered
def _by_the_installed(files: dict[str, bytes], magic: bytes) -> dict[str, bytes]:
    compiler = installed()
    assert compiler
    return compiler.compiled(files, magic)
