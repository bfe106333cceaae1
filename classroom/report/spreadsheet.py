"""The report's table as a workbook, with headings in the report's language."""

import io
from datetime import datetime

from xlsxwriter import Workbook

from mathmaze_core.pupils.answer import SLIPS

from ..classes.school_class import SchoolClass
from .findings import Findings
from .tables import kinds_in, rows, table_figures, tables_in
from .wording import Wording

AUTHOR = "Math Maze"
_TOTALS = ("answers", "right", "hints", "stars", "level")
_SKILL = ("tries", "successes")


def spreadsheet(klass: SchoolClass, language: str) -> bytes:
    say, file, found = Wording(language), io.BytesIO(), Findings(klass)
    skills = [(kind, figure) for kind in kinds_in(found) for figure in _SKILL]
    tables = tables_in(found)
    headings = [*map(say, ("number", "name", *_TOTALS, "needs", *SLIPS))]
    headings += [f"{say(kind)}: {say(figure)}" for kind, figure in skills]
    headings += [f"{say('table', table=table)}: {say(figure)}" for table, figure in tables]
    with Workbook(file, {"in_memory": True}) as book:
        # A fixed date, so that the same class gives the same bytes.
        book.set_properties(
            {"author": AUTHOR, "title": klass.title, "created": datetime(2000, 1, 1)}
        )
        sheet = book.add_worksheet(say("title"))
        sheet.write_row(0, 0, headings, book.add_format({"bold": True, "text_wrap": True}))
        for line, row in enumerate(rows(found), 1):
            name = row["name"] or say("pupil", number=row["pupil"])
            needs = say("has_left") if row["left"] else "; ".join(map(say, row["needs"] or []))
            figures = [*row["slips"].values(), *(row["skills"][kind][one] for kind, one in skills)]
            figures += table_figures(row, tables)
            sheet.write_row(line, 0, [row["pupil"], None, *map(row.get, _TOTALS), needs, *figures])
            # Never a formula or a link. The library takes what ends so for XML of its own.
            sheet.write_string(line, 1, name + " " * name.endswith("</r>"))
        for column, width in enumerate([5, 28, *[11] * len(_TOTALS), 40]):
            sheet.set_column(column, column, width)
        sheet.set_column(len(_TOTALS) + 3, len(headings) - 1, 18)
        sheet.set_row(0, 64)
        sheet.freeze_panes(1, 2)
    return file.getvalue()
