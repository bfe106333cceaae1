from pathlib import Path

import pytest
from pypdf import PdfReader

from classroom.classes import class_file
from classroom.classes.school_class import SchoolClass

from ..paper.printed import marks, watch_fit
from .classes import given, taught

NAMES = {1: "Мария Иванова", 2: "=1+1 <b>(x)\\", 3: "Absent " + "Long-Name " * 8 + "Z", 4: "李明"}
FLAGS = ("--code", 7, "--rounds", 4, "--out", "sheets.pdf")


def texts(page):
    found = []
    page.extract_text(visitor_text=lambda text, *_: found.append(text.strip()))
    return list(filter(None, found))


@pytest.fixture
def pages(report):
    played = {1: (1, given(3)), 4: (1, given(3)), 2: (3, given(30)), 9: (1, given(2)), 5: given(9)}
    klass = taught(played, names=NAMES | {5: "Gone"})
    klass.member(5).left = True
    class_file.save(Path("class.json"), klass)

    def printed(*flags):
        said = report(*FLAGS, *flags, command="worksheet")
        return [texts(page) for page in PdfReader("sheets.pdf").pages], said.err

    return printed


def test_each_pupil_gets_a_named_sheet_at_their_own_level(pages, monkeypatch):
    plain = {level: pages("--level", level)[0][0] for level in (1, 4, 5)}
    fits = watch_fit(monkeypatch)
    sheets, said = pages("--class", "class.json", "--level", 5)
    fits()
    expected = [(NAMES[1], 1), (NAMES[2], 4), (NAMES[3], 5), ("Pupil 4", 1), ("Pupil 9", 1)]
    for sheet, (name, level) in zip(sheets, expected, strict=False):
        assert " ".join(text for text in sheet if text not in plain[level]) == name
        assert [text for text in sheet if text in plain[level]] == plain[level]
    key = [text for page in sheets[5:] for text in page if text.startswith("Game code")]
    assert [label[-1] for label in key] == ["1", "4", "5"]
    assert "cannot print 李明" in said
    stamps = [
        {said for _, said, _ in marks(one) if isinstance(said, str)}
        for one in PdfReader("sheets.pdf").pages
    ]
    assert all(f"pupil{n}" in seen for n, seen in zip((1, 2, 3, 4, 9), stamps, strict=False))


def test_a_class_that_cannot_be_printed_is_refused(report):
    class_file.save(Path("empty.json"), empty := SchoolClass())
    for flags, cause in (
        (("--class", "gone.json"), "cannot read the class file"),
        (("--class", "empty.json"), "has no pupils"),
        (("--class", "empty.json", "--out", "empty.json"), "would overwrite"),
    ):
        assert cause in report(*FLAGS, *flags, command="worksheet", status=2).err
    assert class_file.load(Path("empty.json")) == empty
