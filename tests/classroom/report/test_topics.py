"""The report of a class that has multiplied, and of one that has not."""

import csv
import io

import pytest

from classroom.report import summary, tables, wording
from classroom.report.findings import Findings
from classroom.report.page.html import page
from classroom.report.spreadsheet import spreadsheet
from mathmaze_core.pupils.answer import KINDS, kinds_of

from .classes import given, taught

SEVENS, THREES = (kinds_of([4, table], bytes([8])) for table in (7, 3))
CLASS = taught(
    {1: (0, given(2, SEVENS, other=18) + given(4, THREES) + given(30), 0), 2: given(25)},
    names={1: "Ada", 2: "Ben"},
)


def test_each_childs_tables_are_told_in_every_form():
    found = Findings(CLASS)
    ada, ben = tables.rows(found)
    assert ada["tables"] == {"3": {"tries": 4, "missed": 0}, "7": {"tries": 20, "missed": 18}}
    assert ada["skills"]["multiply"] == {"tries": 24, "successes": 6} and ben["tables"] == {}
    assert ada["needs"] == ["multiply"]
    rows = list(csv.DictReader(io.StringIO(tables.as_csv(found).decode("utf-8-sig"))))
    assert [(row["table-7-missed"], row["multiply-tries"]) for row in rows] == [
        ("18", "24"),
        ("0", "0"),
    ]
    assert "  Ada: ×3 0/4, ×7 18/20" in summary.lines(found, wording.Wording("en"))


@pytest.mark.parametrize("language", wording.languages())
def test_the_page_writes_the_sign_as_the_language_does(language):
    html, sign = page(CLASS, language).decode(), "·" if language in ("bg", "de", "uk") else "×"
    assert "<b>18</b><small>/20</small>" in html and f"6 {sign} 7" in html
    assert spreadsheet(CLASS, language)


def test_a_class_that_only_adds_and_subtracts_is_shown_no_more():
    klass = taught({1: given(25)})
    assert tuple(tables.rows(Findings(klass))[0]["skills"]) == KINDS
    assert b'id="tables"' not in page(klass, "en")
