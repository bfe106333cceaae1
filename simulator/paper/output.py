"""Where a PDF goes, and word of how far it has got."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from ..files import cannot_write
from .pen import PAPERS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default a4")
    parser.add_argument("--out", required=True, metavar="F.pdf", help="the file to write")


def writable(typed: str) -> Path:
    """Refuses a path now that would fail after the work is done. Leaves nothing behind."""
    try:
        path = Path(os.path.realpath(typed))
        if typed.endswith(("/", os.sep)) or (path.exists() and not path.is_file()):
            raise OSError(0, "it is not a plain file")
        if path.exists() and not os.access(path, os.W_OK):
            raise OSError(0, "it is read-only")
        tempfile.TemporaryFile(dir=path.parent).close()
    except (OSError, ValueError) as error:
        raise cannot_write(typed, error) from None
    return Path(typed)


def show_progress(what: str, done: int, games: int) -> None:
    """A terminal gets one line that counts up, and a log a line for every fifth of the work."""
    if games == 1:
        return
    line = f"{what}: {done} of {games}"
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" if done == games else "", file=sys.stderr, flush=True)
    elif done * 5 // games > (done - 1) * 5 // games:
        print(line, file=sys.stderr, flush=True)


def page_range(first: int, last: int) -> str:
    return f"page {first}" if first == last else f"pages {first}-{last}"
