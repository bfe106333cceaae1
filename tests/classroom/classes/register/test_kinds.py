"""Each kind of file that schools export or teachers type, in every language."""

import pytest

from classroom.classes.register.choice import Choice, RegisterError
from classroom.classes.register.reader import read_register

KEYS = "no name given family remark note role street mother school list teacher points alike"
TEXTS = {
    "en": "No.|Pupil's name|Preferred forename|Surname|Notes|Asthma|Student|Elm Road|Mother's name|"
    "Oak Hill Academy|Class list 2b|Teacher: Jo Marsh|Points available|Tom Lister",
    "bg": "№|Трите имена на ученика|Име|Фамилия|Бележка|Астма|Ученик|Липа|Име на майката|"
    "ОУ Христо Ботев|Списък на 2 б клас|Учител: Рада Гинева|Среден успех|Ива Класанова",
    "de": "Lfd. Nr.|Name des Kindes|Vorname|Name|Hinweis|Asthma|Schüler|Ulmenweg|Name der Mutter|"
    "Waldschule Eichen|Klasse 2b|Klassenlehrerin: Ute Holm|Mögliche Punkte gesamt|Jan Klassen",
    "es": "N.º|Nombre del alumno/a|Nombre|Apellidos|Notas|Asma|Alumno|Olmo|Nombre de la madre|"
    "CEIP Los Robles|Lista de 2º B|Tutora: Eva Rico|Promedio general|Ana Cursach",
    "fr": "N°|Nom de l’élève|Prénom(s)|Nom|Remarque|Asthme|Élève|Ormes|Nom de la mère|"
    "École des Chênes|Classe de CE1|Enseignante : Zoé Roux|Moyenne générale|Léa Classeau",
    "uk": "№ з/п|П.І.Б. учня|Ім’я|Прізвище|Примітка|Астма|Учень|Липова|Ім’я матері|"
    "Ліцей Дубки|Список 2-Б класу|Вчитель: Ольга Гай|Середній бал|Іван Школяр",
}
PUPILS = ["Ida Moss", "Jon Reed", "Яна Гинева", "Léo Núñez"]


def table(heading, row):
    lines = [row.format(n, name, *name.split()) for n, name in enumerate(PUPILS, 1)]
    return "\n".join([heading, *lines]).strip()


PLAIN = "\n".join(PUPILS)
CLEAR = {
    "remarks": table("<no>;<name>;<remark>", "{0};{1};<note> {0}"),
    "heading": table("<name>", "{1}"),
    "parts": table("<given>,<family>,<remark>", "{2},{3},<note>"),
    "a parent": table("<mother>\t<name>", "Kim {3}\t{1}"),
    "role": table("<name>,<remark>", "{1},<role>"),
    "role, no heading": table("", "{1},<role>"),
    "class": table("<name>,<remark>", "{1},<list>"),
    "an address first": table("<remark>;<name>;<mother>", "1{0} <street>;{1};Kim {3}"),
    "numbers typed in": table("<name>;<remark>", "{0}. {1};<note>"),
    "titles": f"<school>\n<list>\n{PLAIN}",
    "titles over a table": table("<school>;\n<teacher>;\n;\n<no>;<name>", "{0};{1}"),
    "closing line": f"{PLAIN}\n<teacher>",
    "two blocks": "<no>;<name>;<no>;<name>\n1;{};3;{}\n2;{};4;{}".format(
        *PUPILS[::2], *PUPILS[1::2]
    ),
}
# The file, the line that its refusal names, and what settles it.
UNCLEAR = {
    "remarks, no heading": (table("", "{0};{1};<note>"), 1, {"name_columns": (2,)}),
    "parts, no heading": (table("", "{2};{3}"), 1, {"name_columns": (1, 2)}),
    "a typed remark": (PLAIN + " - <note>", 4, {"name_columns": (1,)}),
    "a remark after a comma": (PLAIN + ", <note>", 4, {"name_columns": (1,)}),
    "names twice": (table("<name>;<name>", "{1};Kim Hale"), 1, {"name_columns": (1,)}),
    "whole and part": (table("<name>;<given>", "{1};{2}"), 1, {"name_columns": (1,)}),
    "houses": (table("<name>;<remark>;<no>", "{1};<street>;1{0}"), 2, {"number_column": 0}),
    "a school": (f"<school>\n{PLAIN}", 1, {"lines": range(2, 6)}),
    "a nickname": (f"Sunflowers\n{PLAIN}", 1, {"lines": range(2, 6)}),
    "set apart": (f"Oak Hill\n\n{PLAIN}", 1, {"lines": range(3, 7)}),
    "gradebook": (table("<name>,ID\n<points>,", "{1},501{0}"), 2, {"lines": range(3, 7)}),
    "two classes": (f"{PLAIN}\n<list>\nKim Hale", 5, {"lines": range(1, 5)}),
    "no number": (table("", "{0};{1}") + "\n;Kim Hale", 5, {"lines": range(1, 5)}),
}


def worded(text, language):
    for key, said in zip(KEYS.split(), TEXTS[language].split("|"), strict=True):
        text = text.replace(f"<{key}>", said)
    return text.encode()


@pytest.mark.parametrize("language", TEXTS)
@pytest.mark.parametrize("kind", CLEAR)
def test_only_the_pupils_names_are_read(kind, language):
    assert read_register(worded(CLEAR[kind], language)).names == dict(enumerate(PUPILS, 1))


@pytest.mark.parametrize("language", TEXTS)
def test_a_surname_like_a_title_is_a_name(language):
    data = worded(f"<alike>\n{PLAIN}\n<alike>", language)
    assert list(read_register(data).names.values()) == data.decode().split("\n")


@pytest.mark.parametrize("language", TEXTS)
@pytest.mark.parametrize("kind", UNCLEAR)
def test_an_unclear_file_is_refused_with_its_line_and_the_flag_that_settles_it(kind, language):
    text, line, settled = UNCLEAR[kind]
    flag = "--" + next(iter(settled)).replace("_", "-")
    with pytest.raises(RegisterError, match=rf"line {line}\b.*{flag}") as refusal:
        read_register(worded(text, language))
    assert line in [row.line for row in refusal.value.rows]
    found = read_register(worded(text, language), Choice(**settled))
    assert found.names == dict(enumerate(PUPILS, 1))
