import pytest

from classroom.classes.register.choice import Choice, RegisterError
from classroom.classes.register.reader import read_register

THREE = {1: "Anna Smith", 2: "Ben Okafor", 3: "Мария Иванова"}


def names(text):
    return read_register(text.encode()).names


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
        "1,Anna Smith,F,2018-03-01\n2,Ben Okafor,M,2018-05-09\n3,Мария Иванова,F,2018-01-02",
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


BULGARIAN = ["Мария Иванова", "Георги Петров", "Яна Колева", "Стоян Димов"]
WESTERN = ["José Núñez", "Zoë Müller", "Éloïse Noël", "Anna Weiß"]


@pytest.mark.parametrize(
    ("listed", "encoding"),
    [(BULGARIAN, name) for name in ("utf-8-sig", "utf-16", "utf-32", "cp1251")]
    + [(WESTERN, "cp1252"), (["Ія Бойко", "Євген Коваль", "Ґава Їжак"], "cp1251")],
)
def test_what_windows_saves_is_read(listed, encoding):
    assert list(read_register("\r\n".join(listed).encode(encoding)).names.values()) == listed


@pytest.mark.parametrize(
    ("listed", "page"),
    [(["Łukasz", "Małgorzata Żak"], "cp1250"), (["Zoé", "Léa"], "cp1252")]
    + [(BULGARIAN, page) for page in ("koi8-r", "cp866", "mac-cyrillic")]
    + [(WESTERN, page) for page in ("mac-roman", "cp850")],
)
def test_any_other_code_page_must_be_named(listed, page):
    with pytest.raises(RegisterError, match="--code-page"):
        read_register("\n".join(listed).encode(page))
    found = read_register("\n".join(listed).encode(page), Choice(code_page=page))
    assert list(found.names.values()) == listed


def test_numbers_may_have_gaps_and_what_is_left_out_is_named():
    found = read_register(b"No,Name\n7,Anna\n12,Cleo\n40,Dan\nTotal: 3\n")
    assert found.names == {7: "Anna", 12: "Cleo", 40: "Dan"} and found.numbered
    assert [row.line for row in found.left_out] == [1, 5]
    assert not read_register(b"Anna\nCleo").numbered


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no names"),
        (b"No,Name\n", "no names"),
        (b"Nr,Vorname,Nachname\n", "no names"),
        (b"No,Notes\n1,Asthma\n2,", "line 1 does not show which columns"),
        (b"1\n2\n3\n", "no names"),
        (b"1,Anna\n2,Ben\n2,Cleo", "line 3 has the number “2”"),
        (b"Anna\n7 Ben\nCleo", "line 2 does not show which columns"),
        (b"No,Name\n?,Anna\n2,Ben\n3,Cleo", "line 2 has no number: “Anna”"),
        (b"1,Anna\n41,Ben", "line 2 has the number “41”"),
        (b"0,Anna\n1,Ben", "line 1 has the number “0”"),
        (b'1,Anna\n2,"Ben\n3,Cleo', "quotation mark"),
        (b"Anna\n" * 41, "41 names"),
        (b"Anna\n" * 400_000, "far more"),
        (b"A" * 1000, "line 1 may not be a pupil"),
        (b"%PDF-1.4\nAnna", "not text"),
        (bytes(range(256)) * 4, "not text"),
        (b"PK\x03\x04 and no more", "damaged"),
        (b"\xd0\xcf\x11\xe0 and no more", "damaged"),
        (b"A" * 2_000_001, "far more"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_a_register_is_refused_with_its_cause(data, cause):
    with pytest.raises(RegisterError, match=cause):
        read_register(data)
