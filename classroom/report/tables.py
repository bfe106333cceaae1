"""The report for programs and spreadsheets: JSON and CSV, a row for each pupil who has played."""

import csv
import io
import json
import re
from typing import Any

from mathmaze_core.pupils.answer import KINDS, SLIPS

from .findings import Findings

# A spreadsheet that splits at semicolons would begin a cell after one, whatever the quotes.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-=+@＝＋－＠])""")
_TOTALS = ("pupil", "name", "answers", "right", "hints", "stars", "level")
_SKILL = ("tries", "successes")


def as_json(found: Findings) -> str:
    return json.dumps(_rows(found))


def as_csv(found: Findings) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    skills = [(kind, figure) for kind in KINDS for figure in _SKILL]
    writer.writerow([*_TOTALS, "needs", *SLIPS, *map("-".join, skills)])
    for row in _rows(found):
        row["name"] = _FORMULA.sub(r"\1'", row["name"] or "")
        writer.writerow(
            [row[key] for key in _TOTALS]
            + [" ".join(row["needs"] or []), *row["slips"].values()]
            + [row["skills"][kind][figure] for kind, figure in skills]
        )
    # Without the mark, Excel reads it in a code page.
    return text.getvalue().encode("utf-8-sig")


def _rows(found: Findings) -> list[dict[str, Any]]:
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
                for kind in KINDS
            },
            "level": found.advice[pupil.number].level,
            "needs": found.topics_of(pupil) if pupil.number in found.needs else None,
        }
        for pupil in found.players
    ]
