import io
import tracemalloc
import zipfile

import pytest
from openpyxl import Workbook

from classroom.classes.register.choice import Choice, RegisterError
from classroom.classes.register.reader import read_register

from .test_lists import THREE

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def each(pattern):
    return "".join(pattern.format(*pupil) for pupil in THREE.items())


def open_document(kind, body):
    spaces = "".join(
        f' xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    return zipped(
        {
            "mimetype": f"application/vnd.oasis.opendocument.{kind}",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content{spaces}><office:body><office:{kind}>{body}"
            f"</office:{kind}></office:body></office:document-content>",
        }
    )


def workbook():
    book, data = Workbook(), io.BytesIO()
    book.active.append(["Exported from the school's office"])
    sheet = book.create_sheet("2b")
    for row in (["Class 2b"], [], [None, "No", "Name"], *([None, *p] for p in THREE.items())):
        sheet.append(row)
    book.save(data)
    return data.getvalue()


def word(body):
    document = f'<document xmlns="{WORD}" xmlns:w="{WORD}"><body>{body}</body></document>'
    return zipped({"word/document.xml": document})


ROW = (
    '<table:table-row><table:table-cell office:value-type="float" office:value="{0}"><text:p>{0}'
    '</text:p></table:table-cell><table:table-cell office:value-type="string"><text:p>{1}</text:p>'
    "</table:table-cell></table:table-row>"
)
TABLE = f'<table:table table:name="2b">{each(ROW)}</table:table>'
OFFICE = {
    "xlsx": workbook(),
    "ods": open_document("spreadsheet", TABLE),
    "odt table": open_document("text", f"<text:h>Sunflowers</text:h>{TABLE}"),
    "odt": open_document("text", each("<text:p>{}<text:tab/>{}</text:p>")),
    "docx": word("<p><r><t>Class </t></r><r><t>2b</t></r></p>" + each("<p><r><t>{1}</t></r></p>")),
    "docx table": word(
        f"<tbl>{each('<tr><tc><p/></tc><tc><p><r><t>{1}</t></r></p></tc></tr>')}</tbl>"
    ),
}


@pytest.mark.parametrize("kind", OFFICE)
def test_a_spreadsheet_or_a_document_is_read_as_it_is(kind):
    assert read_register(OFFICE[kind]).names == THREE


def sheets(far=None, **lists):
    book, data = Workbook(), io.BytesIO()
    for title, names in lists.items():
        sheet = book.create_sheet(title)
        for name in names:
            sheet.append([name])
        if far:
            sheet[far] = "x"
    book.save(data)
    return data.getvalue()


def test_of_several_classes_one_must_be_chosen():
    data = sheets(Owls=["Ida", "Jon", "Kim", "Lou"], Larks=THREE.values())
    for choice in (Choice(), Choice(sheet="Wrens")):
        with pytest.raises(RegisterError, match=r"\(Owls, Larks\).*--sheet"):
            read_register(data, choice)
    assert read_register(data, Choice(sheet="Larks")).names == THREE


def test_a_cell_merged_down_cannot_move_a_remark_under_the_names():
    def row(merge, *texts):
        cells = "".join(f"<tc><p><r><t>{text}</t></r></p></tc>" for text in texts)
        return f"<tr><tc><tcPr>{merge}</tcPr><p/></tc>{cells}</tr>"

    start = '<vMerge w:val="restart"/>'
    table = row("", "Name", "Note") + row(start, "Ida", "") + row("<vMerge/>", "Jon", "Asthma")
    with pytest.raises(RegisterError, match="merged"):
        read_register(word(f"<tbl>{table}</tbl>"))


REPEATED = (
    '<table:table table:name="a"><table:table-row table:number-rows-repeated="1000000">'
    '<table:table-cell table:number-columns-repeated="16384"><text:p>Jo</text:p></table:table-cell>'
    "</table:table-row></table:table>"
)
LAUGHS = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(9))
BOMBS = {
    "a far cell": (lambda: sheets("XFD1999", Owls=THREE.values()), None),
    "the last cell": (lambda: sheets("XFD1048576", Owls=THREE.values()), None),
    "repeated cells": (lambda: open_document("spreadsheet", REPEATED), "far more"),
    "packed air": (lambda: word(" " * 30_000_000), "far more"),
    "entities": (
        lambda: zipped({"content.xml": f'<!DOCTYPE p [<!ENTITY a0 "ha">{LAUGHS}]><p>&a9;</p>'}),
        "damaged",
    ),
}


@pytest.mark.parametrize("kind", BOMBS)
def test_a_small_file_cannot_take_much_memory(kind):
    make, cause = BOMBS[kind]
    data = make()
    assert len(data) < 50_000
    tracemalloc.start()
    try:
        if cause:
            with pytest.raises(RegisterError, match=cause):
                read_register(data)
        else:
            assert read_register(data).names == THREE
        assert tracemalloc.get_traced_memory()[1] < 100_000_000
    finally:
        tracemalloc.stop()
