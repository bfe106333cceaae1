import io
import zipfile

import pytest

from classroom.classes.register.file import parse, read
from classroom.files.errors import UserError

from .wine import ON_WINE

THREE = {1: "Anna Smith", 2: "Ben Okafor", 3: "Мария Иванова"}


def names(text):
    return parse(text.encode()).names


@pytest.mark.parametrize(
    "text",
    [
        "Anna Smith\nBen Okafor\nМария Иванова",
        "\ufeffAnna Smith\r\n\r\n  Ben\u00a0Okafor \r\n\u200eМария Иванова\r\n\r\n",
        "Anna \u200b Smith\nBen\x7f Okafor\nМария Иванова",
        "Anna Smith\rBen Okafor\rМария Иванова\r",
        "Anna Smith, Ben Okafor, Мария Иванова",
        "- Anna Smith\n- Ben Okafor\n- Мария Иванова",
        '"Anna Smith"\n"Ben Okafor"\n"Мария Иванова"',
        "Anna Smith,\nBen Okafor,\nМария Иванова,\n,\n",
        "Name\nAnna Smith\nBen Okafor\nМария Иванова",
        "Class 2b\nAnna Smith\nBen Okafor\nМария Иванова",
        "2 Б клас\nAnna Smith\nBen Okafor\nМария Иванова",
        "2 б\nAnna Smith\nBen Okafor\nМария Иванова",
        "Sunflowers\n\nAnna Smith\nBen Okafor\nМария Иванова",
        "Sunflowers\n==========\nAnna Smith\nBen Okafor\nМария Иванова",
        "Oak Hill\nCE1\n\nAnna Smith\nBen Okafor\nМария Иванова",
        "# my lot\nAnna Smith\nBen Okafor\nМария Иванова",
        "1. Anna Smith\n2) Ben Okafor\n3 - Мария Иванова",
        "1E+00,Anna Smith\n２,Ben Okafor\n3.00,Мария Иванова",
        "1 = Anna Smith\n2 = Ben Okafor\n3 = Мария Иванова",
        "Ben Okafor - 2\nAnna Smith - 1\nМария Иванова - 3",
        "Anna Smith\nBen Okafor\nМария Иванова\nTotal: 3",
        "1.Anna Smith\n02 Ben Okafor\n№ 3: Мария Иванова",
        "1   Anna Smith\n2,Ben Okafor\n3\tМария Иванова",
        "Sunflowers\n3 Мария Иванова\n1 Anna Smith\n2 Ben Okafor",
        "2 Б клас\n1 Anna Smith\n2 Ben Okafor\n3 Мария Иванова",
        "Списък на учениците\n№;Име;Фамилия\n1;Anna;Smith\n2;Ben;Okafor\n3;Мария;Иванова\n;;\n",
        "sep=;\nNr.;Vorname;Nachname;Alter\n1.0;Anna;Smith;7\n2.0;Ben;Okafor;8\n3.0;Мария;Иванова;7",
        "Name,No\nBen Okafor,2\nAnna Smith,1\nМария Иванова,3",
        "Ben Okafor\t2\nAnna Smith\t1\nМария Иванова\t3",
        "Name,Age\nAnna Smith,7\nBen Okafor,8\nМария Иванова,9",
        "Student ID,Name,Parent name\n8812,Anna Smith,Jo\n8813,Ben Okafor,Al\n8814,Мария Иванова,Я",
        "1,Anna,Smith,F,2018-03-01\n2,Ben,Okafor,M,2018-05-09\n3,Мария,Иванова,F,2018-01-02",
        "1;Anna Smith;girl\n2;Ben Okafor;boy\n3;Мария Иванова;girl",
        "1,Anna Smith,a@example.org\n2,Ben Okafor,b@example.org\n3,Мария Иванова,m@example.org",
        "| # | Name |\n|---|---|\n| 1 | Anna Smith |\n| 2 | Ben Okafor |\n| 3 | Мария Иванова |",
        '1,"Anna\nSmith"\n2,Ben Okafor\n3,Мария Иванова\n4,\n5,\n',
    ],
)
def test_a_register_is_read_however_it_is_laid_out(text):
    assert names(text) == THREE


@pytest.mark.parametrize(
    "listed",
    [
        ["=1+1", "<script>alert(1)</script>", "@SUM(A1)", "-2+3", "+359"],
        ["Smith, Anna", "Okafor, Ben"],
        ["Anna", "Okafor, Ben", "Cleo"],
        ["Pupil A", "Pupil B", "Pupil C"],
        [f"Child {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
        [f"Ученик {letter}" for letter in "АБВГ"],
        ["Pupil 1", "Pupil 2"],
        ['Anna "Annie" Smith', "Ben O'Neil", "Ben O'Neil", "Jo"],
        ["Anna", "Lea Kind", "Tom Child", "Ben", "Eva", "Ida"],
        ["Anna"],
    ],
)
@pytest.mark.parametrize("layout", ["{1}", "{0}. {1}", "{0}\t{1}", "{0};{1}"])
def test_an_odd_name_is_kept_as_it_is(listed, layout):
    text = "\n".join(layout.format(*pupil) for pupil in enumerate(listed, 1))
    assert names(text) == dict(enumerate(listed, 1))


BULGARIAN = ["Мария Иванова", "Георги Петров", "Яна"]
WESTERN = ["José Núñez", "Zoë Müller", "Éloïse", "Anna"]


@pytest.mark.parametrize(
    ("listed", "encoding"),
    [(BULGARIAN, name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")]
    + [(BULGARIAN, name) for name in ("cp1251", "koi8-r", "cp866", "mac-cyrillic", "iso8859-5")]
    + [(WESTERN, name) for name in ("cp1252", "mac-roman", "cp850", "utf-16-le")]
    + [(["Ія", "Євген", "Ґава Їжак"], "cp1251"), (["ИВАН", "ЕВА"], "cp1251"), (["Ян"], "cp1251")]
    + [(["Anna", "Иво", "Tom"], "cp1251"), (["Łukasz", "Małgorzata Żak"], "cp1250")],
)
def test_any_encoding_is_read(listed, encoding):
    found = parse("\r\n".join(listed).encode(encoding))
    assert list(found.names.values()) == listed
    assert bool(found.doubts) == (not encoding.startswith("utf"))


def test_numbers_may_have_gaps_and_a_line_left_out_is_named():
    found = parse(b"No,Name\n7,Anna\n,Ben\n12,Cleo\n40,Dan\nTotal: 4\n")
    assert found.names == {7: "Anna", 12: "Cleo", 40: "Dan"}
    assert [doubt.split()[1] for doubt in found.doubts] == ["3", "6"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no names"),
        (b"No,Name\n", "no names"),
        (b"Nr,Vorname,Nachname\n", "no names"),
        (b"1\n2\n3\n", "no names"),
        (b"1,Anna\n2,Ben\n2,Cleo", "line 3 gives number 2 again"),
        (b"Anna\n7 Ben\nCleo", "line 2 has a number for a name"),
        (b"1,Anna\n41,Ben", "line 2 is pupil 41"),
        (b"0,Anna\n1,Ben", "line 1 is pupil 0"),
        (b"Anna\n" * 41, "line 41 is pupil 41"),
        (b"%PDF-1.4\nAnna", "not text"),
        (bytes(range(256)) * 4, "not text"),
        (b"PK\x03\x04 and no more", "cannot be opened"),
        (b"A" * 2_000_001, "over 2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_a_register_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "class.csv").write_bytes(data)
    with pytest.raises(UserError, match=f"class.csv: .*{cause}"):
        read(tmp_path / "class.csv")


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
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
    from openpyxl import Workbook

    book, data = Workbook(), io.BytesIO()
    book.active.append(["Exported from the school's office"])
    sheet = book.create_sheet("2b")
    for row in (["Class 2b"], [], [None, "No", "Name"], *([None, *p] for p in THREE.items())):
        sheet.append(row)
    book.save(data)
    return data.getvalue()


def word(body):
    return zipped({"word/document.xml": f'<document xmlns="w"><body>{body}</body></document>'})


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
    if ON_WINE and kind in ("xlsx", "ods"):
        pytest.skip("Wine 8 lacks bcryptprimitives.dll, which the spreadsheet reader needs")
    assert parse(OFFICE[kind]).names == THREE
