"""Chooses between compiled modules and source, from the flags and the firmware."""

import argparse
from dataclasses import dataclass

from classroom.files.errors import UserError
from simulator.hosting.handhelds import Handheld

from ..compiling import compiler
from ..planner.identity import NEWEST
from . import checksums, readable
from .contents import files_for

_AS_SOURCE = "so the game is written as source, which loads more slowly"


@dataclass(frozen=True)
class Form:
    source: bool = False
    own: compiler.Compiler | None = None

    def drive(self, handheld: Handheld, major: int = NEWEST) -> tuple[dict[str, bytes], list[str]]:
        """The files for that version of CircuitPython, and a warning if they had to stay source."""
        if self.source and readable.fit_on(handheld):
            # With no checksums, or the handheld would take a maker's change for damage.
            return readable.in_place_of(files_for(handheld, as_source=True)), []
        if self.source:
            warning = "this board is too small for the readable files, so the source is shrunk"
        elif major > NEWEST:
            why = f"CircuitPython {major} may not read our .mpy files"
            if self.own:
                raise UserError(f"{why}; leave out --mpy-cross")
            warning = f"{why}, {_AS_SOURCE}"
        elif self.own or compiler.installed():
            compiled = self.own.compiled if self.own else compiler.compiled
            return checksums.added(compiled(files_for(handheld))), []
        else:
            warning = f"this computer has no mpy-cross that runs, {_AS_SOURCE}"
        return checksums.added(files_for(handheld, as_source=True)), [warning]


def add_flags(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--source", action="store_true", help="write the modules as readable .py files, to change"
    )
    either.add_argument(
        "--mpy-cross",
        type=compiler.Compiler,
        metavar="PATH",
        help="compile with CircuitPython's own mpy-cross, not the one that comes with Math Maze",
    )


def asked(given: argparse.Namespace) -> Form:
    return Form(given.source, given.mpy_cross)
