"""Chooses between compiled modules and source, from the flags and the firmware."""

import argparse
from dataclasses import dataclass

from classroom.files.errors import UserError
from simulator.hosting.handhelds import Handheld

from ..compiling import compiler
from ..planner.identity import NEWEST
from . import checksums
from .contents import files_for


@dataclass(frozen=True)
class Form:
    source: bool = False
    own: compiler.Compiler | None = None

    def drive(self, handheld: Handheld, major: int = NEWEST) -> tuple[dict[str, bytes], list[str]]:
        """The files for that version of CircuitPython, and a warning if they had to stay source."""
        files, warnings = self._files(handheld, major)
        return checksums.added(files), warnings

    def _files(self, handheld: Handheld, major: int) -> tuple[dict[str, bytes], list[str]]:
        if self.source:
            return files_for(handheld, as_source=True), []
        if major > NEWEST:
            why = f"CircuitPython {major} may not read our .mpy files"
            if self.own:
                raise UserError(f"{why}; leave out --mpy-cross")
        elif chosen := self.own or compiler.installed():
            return chosen.compiled(files_for(handheld)), []
        else:
            why = "this computer has no mpy-cross that runs"
        warning = f"{why}, so the game is written as source, which loads more slowly"
        return files_for(handheld, as_source=True), [warning]


def add_flags(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--source", action="store_true", help="write the modules as .py files, not compiled"
    )
    either.add_argument(
        "--mpy-cross",
        type=compiler.Compiler,
        metavar="PATH",
        help="compile with CircuitPython's own mpy-cross, not the one that comes with Math Maze",
    )


def asked(given: argparse.Namespace) -> Form:
    return Form(given.source, given.mpy_cross)
