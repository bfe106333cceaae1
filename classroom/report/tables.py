"""The report for programs and spreadsheets: JSON and CSV, a row for each pupil who has played."""

import csv
import io
import json
import re
from typing import Any

from mathmaze_core.pupils.answer import SLIPS

from ..records.counts import Counts
from .findings import Findings

# A spreadsheet that splits at semicolons would begin a cell after one, whatever the quotes.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-=+@＝＋－＠])""")
_TOTALS = ("pupil", "name", "answers", "right", "hints", "stars", "level")
CSV_START = ",".join([*_TOTALS, "needs", *SLIPS]).encode("utf-8-sig")
_SKILL = ("tries", "successes")


def as_json(found: Findings) -> str:
    return json.dumps(rows(found))


def as_csv(found: Findings) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    skills = [(kind, figure) for kind in kinds_in(found) for figure in _SKILL]
    tables = tables_in(found)
    writer.writerow(
        [
            *_TOTALS,
            "needs",
            *SLIPS,
            *map("-".join, skills),
            *(f"table-{n}-{figure}" for n, figure in tables),
        ]
    )
    for row in rows(found):
        row["name"] = _FORMULA.sub(r"\1'", row["name"] or "")
        writer.writerow(
            [row[key] for key in _TOTALS]
            + [" ".join(row["needs"] or []), *row["slips"].values()]
            + [row["skills"][kind][figure] for kind, figure in skills]
            + table_figures(row, tables)
        )
    # Without the mark, Excel reads it in a code page.
    return text.getvalue().encode("utf-8-sig")


def kinds_in(found: Findings) -> tuple[str, ...]:
    return _everyone(found).kinds()


def tables_in(found: Findings) -> list[tuple[int, str]]:
    """The columns of the times tables that anyone has tried."""
    return [(table, one) for table in _everyone(found).tables() for one in ("tries", "missed")]


def table_figures(row: dict[str, Any], columns: list[tuple[int, str]]) -> list[int]:
    return [row["tables"].get(str(table), {}).get(figure, 0) for table, figure in columns]


def _everyone(found: Findings) -> Counts:
    return Counts.sum(pupil.total for pupil in found.players + found.leavers)


def rows(found: Findings) -> list[dict[str, Any]]:
    """A leaver's record is there, with no advice."""
    played = found.players + [pupil for pupil in found.leavers if pupil.played]
    levels = {number: advice.level for number, advice in found.advice.items()}
    groups = {n: place for place, group in enumerate(found.level_groups, 1) for n in group.pupils}
    kinds = kinds_in(found)
    return [
        {
            "pupil": pupil.number,
            "name": pupil.name,
            "answers": pupil.total.answers,
            "right": pupil.total.right,
            "hints": pupil.total.hints,
            "stars": pupil.stars,
            "slips": {slip: pupil.total.slips(slip) for slip in SLIPS},
            "skills": {
                kind: {"tries": pupil.total.tries(kind), "successes": pupil.total.successes(kind)}
                for kind in kinds
            },
            "tables": {
                str(table): {"tries": tries, "missed": missed}
                for table, (tries, missed) in pupil.total.tables().items()
            },
            "level": levels.get(pupil.number),
            "needs": found.topics_of(pupil) if pupil.number in found.needs else None,
            "left": pupil.number not in levels,
            "group": groups.get(pupil.number),
        }
        for pupil in sorted(played, key=lambda pupil: pupil.number)
    ]
