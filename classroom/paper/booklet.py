"""A file of worksheets: the children's sheets, and then the answer key."""

import argparse
from collections.abc import Sequence

from ..files import files
from . import output
from .frame import Frame
from .key import draw_key
from .pen import Pen
from .sheet import Sheet, draw_sheet
from .squares import draw_squares
from .words import Words


def write(
    given: argparse.Namespace,
    words: Words,
    sheets: Sequence[Sheet],
    answered: Sequence[Sheet] | None = None,
) -> None:
    """Obeys --title, --language and the flags of `output`. The key is of `answered`, or of all."""
    frame = Frame(given.title or words["game"], words)
    pen = Pen(given.paper, frame.title, given.language)
    for done, sheet in enumerate(sheets, 1):
        draw_sheet(pen, frame, sheet)
        if given.two_sided and sheet.pages % 2:
            pen.new_page()
            draw_squares(pen, pen.body)
        output.show_progress("Sheets", done, len(sheets))
    last = pen.pages
    answered = answered or sheets
    for done, _ in enumerate(draw_key(pen, frame, answered), 1):
        output.show_progress("Answers", done, len(answered))
    files.save(given.out, pen.finish())
    puzzles, key = output.page_range(1, last), output.page_range(last + 1, pen.pages)
    print(f"Wrote {given.out}: puzzles on {puzzles}, answers on {key}.")
    if not given.two_sided and any(sheet.pages % 2 for sheet in sheets):
        behind = "the answers" if len(sheets) == 1 else "another child's puzzles or the answers"
        print(f"To print on both sides, add --two-sided, or a back page will hold {behind}.")
