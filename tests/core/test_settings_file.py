import io

import pytest

from boards.wiring_keys import wiring_keys
from mathmaze_core.settings import file as settings_file
from mathmaze_core.settings.in_force import Settings

CLEAN = 'MATHMAZE_LANGUAGE = "bg"\nMATHMAZE_LEVEL = 3\nMATHMAZE_SOUND = 0\nMATHMAZE_LOCK = 1\n'
MEANING = {"language": "bg", "level": 3, "sound": 0, "lock": 1}
OTHERS = '# Њ \U0001f600\nCIRCUITPY_WIFI_SSID = "math maze"\n[table]\nMATHS = 1\n'


def load(data):
    settings = Settings(["en", "bg"], 4)
    problems = settings_file.load(io.BytesIO(data).read, settings, wiring_keys())
    return settings.from_file, problems


TYPED = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "curly": CLEAN.replace('"bg"', "\u201cbg\u201d"),
    "bulgarian quotes": CLEAN.replace('"bg"', "\u201ebg\u201c"),
    "french quotes": CLEAN.replace('"bg"', "\xab\xa0bg\xa0\xbb"),
    "curly single": CLEAN.replace('"bg"', "\u2018bg\u2019"),
    "single": CLEAN.replace('"', "'"),
    "bare": CLEAN.replace('"', ""),
    "quoted number": CLEAN.replace("3", '"3"'),
    "decimal": CLEAN.replace("3", "3.0"),
    "true": CLEAN.replace("1", "true").replace("0", "False"),
    "yes": CLEAN.replace("1", '"Yes"').replace("0", "no"),
    "lower": CLEAN.lower(),
    "upper": CLEAN.upper(),
    "spaces": "  " + CLEAN.replace(" = ", "\t =" + " " * 600).replace("\n", "  \n\t"),
    "tight": CLEAN.replace(" ", ""),
    "comments": CLEAN.replace("\n", " # MATHMAZE_WIN = 9" + "x" * 700 + "\n"),
    "said twice": "MATHMAZE_LEVEL = 1\n" + CLEAN,
    "other programs": OTHERS * 20 + CLEAN,
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", TYPED)
def test_it_means_the_same_however_it_was_saved(name, encoding):
    assert load(TYPED[name].encode(encoding)) == (MEANING, [])


@pytest.mark.parametrize("name", ["curly", "bulgarian quotes", "french quotes", "curly single"])
def test_a_windows_code_page(name):
    assert load(TYPED[name].encode("cp1251")) == (MEANING, [])


@pytest.mark.parametrize(
    ("line", "words", "allowed"),
    [
        ("MATHMAZE_LEVEL = 6", "MATHMAZE_LEVEL = 6", "1-5"),
        ("MATHMAZE_LEVEL = true", "MATHMAZE_LEVEL = true", "1-5"),
        ("MATHMAZE_LEVEL = 2.5", "MATHMAZE_LEVEL = 2.5", "1-5"),
        ("MATHMAZE_LEVEL =", "MATHMAZE_LEVEL = ", "1-5"),
        ("MATHMAZE_WIN = 1 0", "MATHMAZE_WIN = 1 0", "1-20"),
        ("MATHMAZE_CODE = -1", "MATHMAZE_CODE = -1", "0-99999"),
        ("MATHMAZE_SOUND = 2", "MATHMAZE_SOUND = 2", "0, 1"),
        ("MATHMAZE_PLAYERS = 5", "MATHMAZE_PLAYERS = 5", "2-4"),
        ('MATHMAZE_LANGUAGE = "xx"', "MATHMAZE_LANGUAGE = xx", "en, bg"),
        ("MATHMAZE_LEVLE = 3", "MATHMAZE_LEVLE", "MATHMAZE_LEVEL"),
        ("MATHMAZE_LANG = bg", "MATHMAZE_LANG", "MATHMAZE_LANGUAGE"),
        ("MATHMAZE_SECONDS = 3", "MATHMAZE_SECONDS", "MATHMAZE_ANSWER_SECONDS"),
        ("MATH_MAZE_MODE = race", "MATH_MAZE_MODE", "MATHMAZE_MODE"),
        ("MATHMAZE_WINS = 3", "MATHMAZE_WINS", "MATHMAZE_WIN"),
    ],
)
def test_a_problem_is_named_and_spoils_nothing_else(line, words, allowed):
    found, problems = load(f"{line}\nMATHMAZE_ROBOT = 2".encode())
    assert found == {"robot": 2}
    assert [problem[1:] for problem in problems] == [(words, allowed)]


def test_a_file_over_64_kb_is_refused():
    most = CLEAN.encode().ljust(65536, b"\n")
    assert load(most) == (MEANING, [])
    assert load(most + b"\n") == ({}, [("too_large", "settings.toml", "64 KB")])
